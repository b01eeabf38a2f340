// The menu of the terminal screen, and the pages that it leads to.
import { define, type Value } from '../message.ts';

export {
  boards,
  cascade,
  code,
  custom,
  firstMove,
  firstPlayer,
  height,
  learn,
  noUnfinished,
  pickBoard,
  players,
  progress,
  race,
  remove,
  renameOrMerge,
  rounds,
  secondPlayer,
  settings,
  startDuel,
  theRounds,
  unfinishedGames as unfinished,
  width,
  yourName,
} from './labels.ts';

export const play = define(/*i18n*/ { id: 'tui-pages.play', message: 'Play' });
export const pickBot = define(/*i18n*/ { id: 'tui-pages.pickBot', message: 'Pick a bot to watch' });
export const enterCode = define(
  /*i18n*/ { id: 'tui-pages.enterCode', message: 'Enter a share code' },
);
export const yourSettings = define(
  /*i18n*/ { id: 'tui-pages.yourSettings', message: 'Your name, colours and characters' },
);
export const loading = define(/*i18n*/ { id: 'tui-pages.loading', message: 'One moment…' });

// A board and its rules.
export const level = define(/*i18n*/ { id: 'tui-pages.level', message: 'Level' });
export const noGuess = define(/*i18n*/ { id: 'tui-pages.noGuess', message: 'No-guess' });
export const grade = define<{ grade: string }>(
  /*i18n*/ {
    id: 'tui-pages.grade',
    message: '{grade, select, easy {Easy} medium {Medium} other {Hard}}',
  },
);
export const on = define(/*i18n*/ { id: 'tui-pages.on', message: 'On' });
export const off = define(/*i18n*/ { id: 'tui-pages.off', message: 'Off' });
export const firstMoveRule = define<{ rule: string }>(
  /*i18n*/ {
    id: 'tui-pages.firstMoveRule',
    message: '{rule, select, opening {Opening} safe {Safe} other {Any}}',
  },
);

// A duel.
export const aboutDuel = define(
  /*i18n*/ {
    id: 'tui-pages.aboutDuel',
    message: 'Two players take turns to clear a board as fast as they can.',
  },
);
export const numberedPlayer = define<{ number: Value }>(
  /*i18n*/ { id: 'tui-pages.numberedPlayer', message: 'Player {number}' },
);
export const equalBoards = define(
  /*i18n*/ { id: 'tui-pages.equalBoards', message: 'Two of equal 3BV' },
);
export const sameBoard = define(
  /*i18n*/ { id: 'tui-pages.sameBoard', message: 'The same for both' },
);

// Sharing.
export const copyCode = define(
  /*i18n*/ { id: 'tui-pages.copyCode', message: 'Copy the code of this board' },
);
export const copyChallenge = define(
  /*i18n*/ {
    id: 'tui-pages.copyChallenge',
    message: 'Copy the challenge, with its time and clicks to beat',
  },
);
export const copyText = define(/*i18n*/ { id: 'tui-pages.copyText', message: 'Copy this text' });
export const howToPlayCode = define(
  /*i18n*/ {
    id: 'tui-pages.howToPlayCode',
    message: 'To play a code, paste it onto the board, or run: minesweeper tui --code CODE',
  },
);
export const howToCopy = define(
  /*i18n*/ {
    id: 'tui-pages.howToCopy',
    message: 'If your terminal does not let programs copy, hold Shift and select the text.',
  },
);
export const pasteCode = define(
  /*i18n*/ {
    id: 'tui-pages.pasteCode',
    message: 'Paste or type a share code, a challenge or a link.',
  },
);

// Settings.
export const aboutName = define(
  /*i18n*/ { id: 'tui-pages.aboutName', message: 'Scores are kept under your name.' },
);
export const colours = define(/*i18n*/ { id: 'tui-pages.colours', message: 'Colours' });
export const characters = define(/*i18n*/ { id: 'tui-pages.characters', message: 'Characters' });
export const cells = define(/*i18n*/ { id: 'tui-pages.cells', message: 'Cells' });
export const numberClick = define(
  /*i18n*/ { id: 'tui-pages.numberClick', message: 'Click a number' },
);
export const chords = define(/*i18n*/ { id: 'tui-pages.chords', message: 'Chords' });
export const doesNothing = define(
  /*i18n*/ { id: 'tui-pages.doesNothing', message: 'Does nothing' },
);
export const option = define<{ option: string }>(
  /*i18n*/ {
    id: 'tui-pages.option',
    message:
      '{option, select, auto {Automatic} dark {Dark} light {Light} none {None} unicode {Unicode} ascii {ASCII} fit {Large where they fit} small {Small} other {{option}}}',
  },
);

// Stored games.
export const listGames = define(
  /*i18n*/ { id: 'tui-pages.listGames', message: 'List the games on this board' },
);
export const gameGone = define(
  /*i18n*/ { id: 'tui-pages.gameGone', message: 'That game is no longer in the history.' },
);
export const allGames = define(/*i18n*/ { id: 'tui-pages.allGames', message: 'All games' });
export const filters = define(/*i18n*/ { id: 'tui-pages.filters', message: 'Filters' });
export const sortAndFilter = define(
  /*i18n*/ { id: 'tui-pages.sortAndFilter', message: 'Sort and filter' },
);
export const dayExample = define(
  /*i18n*/ {
    id: 'tui-pages.dayExample',
    message: 'Write a day like 2027-01-31, or leave it empty.',
  },
);
export const showGames = define(/*i18n*/ { id: 'tui-pages.showGames', message: 'Show the games' });
export const turnPage = define(/*i18n*/ { id: 'tui-pages.turnPage', message: 'Pages' });
export const save = define(/*i18n*/ { id: 'tui-pages.save', message: 'Save' });
export const yes = define(/*i18n*/ { id: 'tui-pages.yes', message: 'Yes' });
export const no = define(/*i18n*/ { id: 'tui-pages.no', message: 'No' });
export const aboutReplayFile = define(
  /*i18n*/ {
    id: 'tui-pages.aboutReplayFile',
    message:
      'The ending picks the format: .evf or .rawvf for other programs, .json to keep everything.',
  },
);
export const file = define(/*i18n*/ { id: 'tui-pages.file', message: 'File' });
export const saved = define<{ file: Value }>(
  /*i18n*/ { id: 'tui-pages.saved', message: 'Saved as {file}.' },
);
export const fileExists = define<{ file: Value }>(
  /*i18n*/ { id: 'tui-pages.fileExists', message: '{file} is there already. Pick another name.' },
);

// Unfinished games.

// Players.
export const aboutPlayers = define(
  /*i18n*/ {
    id: 'tui-pages.aboutPlayers',
    message: 'Each name has its own statistics, streaks and progress.',
  },
);
export const playerGames = define<{ name: Value; games: number }>(
  /*i18n*/ {
    id: 'tui-pages.playerGames',
    message: '{name}, {games, plural, one {# game} other {# games}}',
  },
);
export const playingNow = define<{ player: Value }>(
  /*i18n*/ { id: 'tui-pages.playingNow', message: '{player} (playing now)' },
);
export const newPlayer = define(/*i18n*/ { id: 'tui-pages.newPlayer', message: 'New player' });
export const switchTo = define(/*i18n*/ { id: 'tui-pages.switchTo', message: 'Play as' });
export const askSwitch = define<{ name: Value }>(
  /*i18n*/ { id: 'tui-pages.askSwitch', message: 'Play as {name} from now on?' },
);
export const newName = define(/*i18n*/ { id: 'tui-pages.newName', message: 'New name' });
export const aboutMerge = define(
  /*i18n*/ {
    id: 'tui-pages.aboutMerge',
    message: 'Giving the name of another player merges the two.',
  },
);
