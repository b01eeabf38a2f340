// The terminal screen: its board, its key bar and its help.
import { define, type Value } from '../message.ts';

export {
  arrows,
  back,
  cancel,
  carryOn,
  copy,
  faster,
  hint,
  mines,
  more,
  notableMoves,
  paused,
  retry,
  share,
  slower,
  start,
  tryAgain,
} from './labels.ts';

export const needsTerminal = define(
  /*i18n*/ {
    id: 'tui.needsTerminal',
    message:
      'The full-screen game needs a terminal. "minesweeper play" works anywhere, pipes included.',
  },
);
export const description = define(
  /*i18n*/ { id: 'tui.description', message: 'the full-screen game' },
);
export const watchHelp = define(
  /*i18n*/ { id: 'tui.watchHelp', message: 'watch a built-in bot, or one in a file' },
);
export const replayHelp = define(
  /*i18n*/ {
    id: 'tui.replayHelp',
    message: 'play back a replay, or a stored game: its id, or "last"',
  },
);
export const asciiHelp = define(
  /*i18n*/ { id: 'tui.asciiHelp', message: 'draw with ASCII characters only' },
);

// Around the board.
export const speed = define(/*i18n*/ { id: 'tui.speed', message: 'Speed' });
export const assistedTitle = define<{ title: Value }>(
  /*i18n*/ { id: 'tui.assistedTitle', message: '{title}, assisted' },
);
export const reviewTitle = define<{ game: Value }>(
  /*i18n*/ { id: 'tui.reviewTitle', message: 'Review: {game}' },
);
export const replayTitle = define<{ game: Value }>(
  /*i18n*/ { id: 'tui.replayTitle', message: 'Replay: {game}' },
);
export const carriesOn = define<{ key: Value }>(
  /*i18n*/ { id: 'tui.carriesOn', message: '{key} carries on' },
);
export const firstSteps = define<{ key: Value }>(
  /*i18n*/ {
    id: 'tui.firstSteps',
    message: 'Use the mouse or the arrows. The menu, on {key}, has levels and much more.',
  },
);
export const tenths = define<{ safe: Value }>(
  /*i18n*/ {
    id: 'tui.tenths',
    message: '.3 is a risk of 30 to 39%, {safe} is safe and ! is a mine.',
  },
);
export const oddsAtCursor = define<{ cell: Value; percent: Value }>(
  /*i18n*/ { id: 'tui.oddsAtCursor', message: '{cell}: {percent}%.' },
);
export const remoteOdds = define<{ percent: Value }>(
  /*i18n*/ { id: 'tui.remoteOdds', message: 'Away from the numbers: {percent}%.' },
);
export const askName = define<{ key: Value }>(
  /*i18n*/ { id: 'tui.askName', message: 'To put your name on your scores, press {key}.' },
);
export const reviewCancelled = define(
  /*i18n*/ { id: 'tui.reviewCancelled', message: 'The review was cancelled.' },
);

// The key bar, where room is short: a word or two each.
export const open = define(/*i18n*/ { id: 'tui.open', message: 'Open' });
export const bot = define(/*i18n*/ { id: 'tui.bot', message: 'Bot' });
export const takeOver = define(/*i18n*/ { id: 'tui.takeOver', message: 'Take over' });
export const choose = define(/*i18n*/ { id: 'tui.choose', message: 'Choose' });
export const play = define(/*i18n*/ { id: 'tui.play', message: 'Play' });
export const step = define(/*i18n*/ { id: 'tui.step', message: 'Step' });
export const seek = define(/*i18n*/ { id: 'tui.seek', message: 'Seek' });
export const details = define(/*i18n*/ { id: 'tui.details', message: 'Details' });
export const copied = define(/*i18n*/ { id: 'tui.copied', message: 'Sent to the clipboard' });

// Rows of the help that only a terminal has.
export const scroll = define(/*i18n*/ { id: 'tui.scroll', message: 'Scroll' });
export const suspend = define(/*i18n*/ { id: 'tui.suspend', message: 'Suspend' });
export const redraw = define(/*i18n*/ { id: 'tui.redraw', message: 'Redraw' });
export const paste = define(/*i18n*/ { id: 'tui.paste', message: 'Paste' });
export const playCode = define(/*i18n*/ { id: 'tui.playCode', message: 'Play a share code' });
export const timelineGuess = define(
  /*i18n*/ { id: 'tui.timelineGuess', message: 'on the timeline: a necessary guess' },
);
export const timelineMistake = define(
  /*i18n*/ { id: 'tui.timelineMistake', message: 'on the timeline: a mistake' },
);

export const botEnded = define(
  /*i18n*/ { id: 'tui.botEnded', message: 'The bot ended without a move.' },
);

export const goTo = define(/*i18n*/ { id: 'tui.goTo', message: 'Go to cell:' });
export const figures = define(/*i18n*/ { id: 'tui.figures', message: 'Figures' });
export const detailsHelp = define(
  /*i18n*/ { id: 'tui.detailsHelp', message: 'the whole review, with every guess and mistake' },
);
export const figuresHelp = define(
  /*i18n*/ { id: 'tui.figuresHelp', message: 'all the figures, each explained' },
);
export const saveHelp = define(/*i18n*/ { id: 'tui.saveHelp', message: 'save as a replay' });
export const speedFigures = define(
  /*i18n*/ { id: 'tui.speedFigures', message: 'For speed players' },
);
