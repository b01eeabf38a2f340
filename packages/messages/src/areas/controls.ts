import { define, type Value } from '../message.ts';
export const howToPlay = define(
  /*i18n*/ {
    id: 'controls.howToPlay',
    message:
      'Open every cell that holds no mine. A number tells how many of the cells around it are mines.',
  },
);

// What each key or button does.
export const move = define(/*i18n*/ { id: 'controls.move', message: 'Move' });
export const rowEnds = define(/*i18n*/ { id: 'controls.rowEnds', message: 'Ends of the row' });
export const topBottom = define(/*i18n*/ { id: 'controls.topBottom', message: 'Top, bottom' });
export const open = define(/*i18n*/ { id: 'controls.open', message: 'Open, or chord' });
export const flag = define(/*i18n*/ { id: 'controls.flag', message: 'Flag' });
export const undo = define(/*i18n*/ { id: 'controls.undo', message: 'Undo' });
export const pause = define(/*i18n*/ { id: 'controls.pause', message: 'Pause' });
export const newGame = define(/*i18n*/ { id: 'controls.newGame', message: 'New game' });
export const retry = define(/*i18n*/ { id: 'controls.retry', message: 'Retry this board' });
export const level = define(/*i18n*/ { id: 'controls.level', message: 'Pick a level' });
export const daily = define(/*i18n*/ { id: 'controls.daily', message: 'Daily board' });
export const duel = define(/*i18n*/ { id: 'controls.duel', message: 'Duel' });
export const hint = define(/*i18n*/ { id: 'controls.hint', message: 'Hint; again for more' });
export const odds = define(/*i18n*/ { id: 'controls.odds', message: 'Odds' });
export const review = define(/*i18n*/ { id: 'controls.review', message: 'Review' });
export const bot = define(/*i18n*/ { id: 'controls.bot', message: 'Let a bot play' });
export const botSpeed = define(/*i18n*/ { id: 'controls.botSpeed', message: 'Bot faster, slower' });
export const scores = define(/*i18n*/ { id: 'controls.scores', message: 'Scores' });
export const share = define(/*i18n*/ { id: 'controls.share', message: 'Share this board' });
export const neighbours = define(
  /*i18n*/ { id: 'controls.neighbours', message: 'Read the neighbours' },
);
export const unsolved = define(
  /*i18n*/ { id: 'controls.unsolved', message: 'Next unsolved number' },
);
export const menu = define(/*i18n*/ { id: 'controls.menu', message: 'Menu' });
export const help = define(/*i18n*/ { id: 'controls.help', message: 'Help' });
export const quit = define(/*i18n*/ { id: 'controls.quit', message: 'Quit' });

// The mouse.
export const leftClick = define(/*i18n*/ { id: 'controls.leftClick', message: 'Left click' });
export const leftClickDoes = define(
  /*i18n*/ { id: 'controls.leftClickDoes', message: 'Open; on a number, chord' },
);
export const rightClick = define(
  /*i18n*/ { id: 'controls.rightClick', message: 'Right or Ctrl+click' },
);
export const chordClick = define(
  /*i18n*/ { id: 'controls.chordClick', message: 'Both, middle or Shift+click' },
);
export const chordClickDoes = define(
  /*i18n*/ { id: 'controls.chordClickDoes', message: 'Chord: open around a fully flagged number' },
);

// A playback.
export const play = define(/*i18n*/ { id: 'controls.play', message: 'play' });
export const step = define(/*i18n*/ { id: 'controls.step', message: 'step' });
export const guesses = define(/*i18n*/ { id: 'controls.guesses', message: 'guesses' });
export const fiveSeconds = define(/*i18n*/ { id: 'controls.fiveSeconds', message: '5 s' });
export const seek = define(/*i18n*/ { id: 'controls.seek', message: 'seek' });
export const speed = define(/*i18n*/ { id: 'controls.speed', message: 'speed' });
export const tryAgain = define(
  /*i18n*/ { id: 'controls.tryAgain', message: 'try again from here' },
);

// A typed line.
export const notAMove = define<{ typed: Value; example: Value }>(
  /*i18n*/ {
    id: 'controls.notAMove',
    message:
      '"{typed}" is not a move or a command. A move is a column and a row, like {example} or "flag {example}". Type help for the rest.',
  },
);
export const noRanges = define<{ typed: Value }>(
  /*i18n*/ {
    id: 'controls.noRanges',
    message:
      '"{typed}" looks like a range or a negative number. Name each cell by itself, like "flag A1 B1 C1".',
  },
);
export const lineTooLong = define<{ most: number }>(
  /*i18n*/ {
    id: 'controls.lineTooLong',
    message: 'That line is too long: a line holds up to {most, number} characters.',
  },
);
