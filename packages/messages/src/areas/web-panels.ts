// The web client’s panels, other than the scores.
import { define, type Value } from '../message.ts';

export { playGame, stepBack, stepForward, timeline } from './playback.ts';
export {
  cascade,
  code,
  firstMove,
  firstPlayer,
  height,
  keys,
  learn,
  mines,
  notableMoves as findings,
  progress,
  race,
  rounds,
  secondPlayer,
  startDuel,
  theRounds,
  tryAgain,
  width,
} from './labels.ts';

export const play = define(/*i18n*/ { id: 'web-panels.play', message: 'Play' });

// Pick a board.
export const levelNote = define<{ width: Value; height: Value; count: number }>(
  /*i18n*/ {
    id: 'web-panels.levelNote',
    message: '{width}×{height}, {count, plural, one {# mine} other {# mines}}',
  },
);
export const dailyNote = define(
  /*i18n*/ { id: 'web-panels.dailyNote', message: 'The same for everyone' },
);
export const playBoard = define(
  /*i18n*/ { id: 'web-panels.playBoard', message: 'Play this board' },
);
export const noSaves = define(
  /*i18n*/ { id: 'web-panels.noSaves', message: 'You have no other unfinished game.' },
);
export const savesNote = define(
  /*i18n*/ {
    id: 'web-panels.savesNote',
    message: 'Taking one up gives nothing up: the game that you leave stays here.',
  },
);

// Bots.
export const botFinishes = define(
  /*i18n*/ {
    id: 'web-panels.botFinishes',
    message: 'The bot finishes your game, which then counts as assisted.',
  },
);
export const botShows = define(
  /*i18n*/ {
    id: 'web-panels.botShows',
    message: 'Watch a bot play this kind of board. Its games stay out of your scores.',
  },
);

// Duel.
export const duelIntro = define<{ board: Value }>(
  /*i18n*/ {
    id: 'web-panels.duelIntro',
    message:
      'Two players take turns on this device, at {board}. The faster clear wins the round. No undo, no hints.',
  },
);
export const numberedPlayer = define<{ number: Value }>(
  /*i18n*/ { id: 'web-panels.numberedPlayer', message: 'Player {number}' },
);
export const sameBoard = define(
  /*i18n*/ { id: 'web-panels.sameBoard', message: 'Same board for both' },
);
export const sameBoardNote = define(
  /*i18n*/ { id: 'web-panels.sameBoardNote', message: 'Otherwise two boards of equal 3BV' },
);

// Help.
export const mouse = define(/*i18n*/ { id: 'web-panels.mouse', message: 'Mouse' });
export const touch = define(/*i18n*/ { id: 'web-panels.touch', message: 'Touch' });
export const tap = define(/*i18n*/ { id: 'web-panels.tap', message: 'Tap' });
export const hold = define(/*i18n*/ { id: 'web-panels.hold', message: 'Hold, then lift' });
export const swaps = define(
  /*i18n*/ { id: 'web-panels.swaps', message: 'Swap opening and flagging' },
);
export const dragPinch = define(/*i18n*/ { id: 'web-panels.dragPinch', message: 'Drag, pinch' });
export const panZoom = define(/*i18n*/ { id: 'web-panels.panZoom', message: 'Pan, zoom' });
export const ctrlWheel = define(/*i18n*/ { id: 'web-panels.ctrlWheel', message: 'Ctrl+wheel' });
export const zoom = define(/*i18n*/ { id: 'web-panels.zoom', message: 'Zoom' });

// Open.
export const codeOrBoard = define(
  /*i18n*/ { id: 'web-panels.codeOrBoard', message: 'Code or board' },
);
export const codeOrBoardNote = define(
  /*i18n*/ {
    id: 'web-panels.codeOrBoardNote',
    message: 'A share code or link, a game ID, or a board as text',
  },
);
export const open = define(/*i18n*/ { id: 'web-panels.open', message: 'Open' });
export const pasteFirst = define(
  /*i18n*/ {
    id: 'web-panels.pasteFirst',
    message: 'Paste a code, a link, a board or a position first.',
  },
);
export const pickFile = define(/*i18n*/ { id: 'web-panels.pickFile', message: 'Pick a file' });
export const dropNote = define(
  /*i18n*/ {
    id: 'web-panels.dropNote',
    message:
      'Or drop it anywhere on the page: a replay (AVF, EVF, RMV, RAWVF, MVF), a board (MBF, ABF, text) or a position (.mine, text).',
  },
);
export const whichReading = define(
  /*i18n*/ {
    id: 'web-panels.whichReading',
    message: 'This text can be read in more than one way. Which do you mean?',
  },
);
export const howManyMines = define<{ width: Value; height: Value }>(
  /*i18n*/ {
    id: 'web-panels.howManyMines',
    message:
      'This {width}×{height} position does not say how many mines it has. How many are there, flagged ones included?',
  },
);
export const useCount = define(/*i18n*/ { id: 'web-panels.useCount', message: 'Use this count' });

// Settings.
export const look = define(/*i18n*/ { id: 'web-panels.look', message: 'Look' });
export const theme = define(/*i18n*/ { id: 'web-panels.theme', message: 'Theme' });
export const themeName = define<{ theme: Value }>(
  /*i18n*/ {
    id: 'web-panels.themeName',
    message: '{theme, select, light {Light} dark {Dark} contrast {Contrast} other {System}}',
  },
);
export const fitBoard = define(
  /*i18n*/ { id: 'web-panels.fitBoard', message: 'Fit the board to the screen' },
);
export const cellSize = define(/*i18n*/ { id: 'web-panels.cellSize', message: 'Cell size' });
export const fitted = define(/*i18n*/ { id: 'web-panels.fitted', message: 'Fitted' });
export const pixels = define<{ size: Value }>(
  /*i18n*/ { id: 'web-panels.pixels', message: '{size} px' },
);
export const labels = define(
  /*i18n*/ { id: 'web-panels.labels', message: 'Column and row labels' },
);
export const controls = define(/*i18n*/ { id: 'web-panels.controls', message: 'Controls' });
export const holdTime = define(/*i18n*/ { id: 'web-panels.holdTime', message: 'Touch hold time' });
export const milliseconds = define<{ time: Value }>(
  /*i18n*/ { id: 'web-panels.milliseconds', message: '{time} ms' },
);
export const leftChords = define(
  /*i18n*/ { id: 'web-panels.leftChords', message: 'Left click chords' },
);
export const rules = define(/*i18n*/ { id: 'web-panels.rules', message: 'Rules for new games' });
export const noGuess = define(/*i18n*/ { id: 'web-panels.noGuess', message: 'No-guess boards' });
export const noGuessNote = define(
  /*i18n*/ { id: 'web-panels.noGuessNote', message: 'Logic alone solves them' },
);
export const grade = define(/*i18n*/ { id: 'web-panels.grade', message: 'Grade' });
export const gradeNote = define(
  /*i18n*/ { id: 'web-panels.gradeNote', message: 'Of no-guess boards' },
);
export const gradeName = define<{ grade: Value }>(
  /*i18n*/ {
    id: 'web-panels.gradeName',
    message: '{grade, select, easy {Easy} medium {Medium} hard {Hard} other {Any}}',
  },
);
export const firstMoveName = define<{ rule: Value }>(
  /*i18n*/ {
    id: 'web-panels.firstMoveName',
    message: '{rule, select, opening {An opening} safe {Safe} other {May be a mine}}',
  },
);
export const cascadeNote = define(
  /*i18n*/ { id: 'web-panels.cascadeNote', message: 'Empty areas open by themselves' },
);

// Share.
export const challengeLink = define(
  /*i18n*/ { id: 'web-panels.challengeLink', message: 'Challenge link' },
);
export const challengeNote = define(
  /*i18n*/ {
    id: 'web-panels.challengeNote',
    message: 'This board, with the time and clicks to beat',
  },
);
export const link = define(/*i18n*/ { id: 'web-panels.link', message: 'Link' });
export const linkNote = define(
  /*i18n*/ { id: 'web-panels.linkNote', message: 'This very board, on this site' },
);
export const codeNote = define(
  /*i18n*/ { id: 'web-panels.codeNote', message: 'For the terminal: minesweeper --code' },
);

// Review.
export const reviewedGame = define(
  /*i18n*/ { id: 'web-panels.reviewedGame', message: 'The game under review' },
);
export const analyse = define(/*i18n*/ { id: 'web-panels.analyse', message: 'Analyse' });
export const exploreNote = define(
  /*i18n*/ {
    id: 'web-panels.exploreNote',
    message: 'With the focus on the board, the arrow keys go from cell to cell.',
  },
);

// Analysis board.
export const position = define(/*i18n*/ { id: 'web-panels.position', message: 'The position' });
export const analysing = define(/*i18n*/ { id: 'web-panels.analysing', message: 'Analysing' });
export const brushes = define(
  /*i18n*/ { id: 'web-panels.brushes', message: 'What a click puts in a cell' },
);
export const brushesNote = define(
  /*i18n*/ {
    id: 'web-panels.brushesNote',
    message: 'Pick one and click cells, or type 0 to 8, f and Delete at the cursor.',
  },
);
export const apply = define(/*i18n*/ { id: 'web-panels.apply', message: 'Apply' });
export const clearBoard = define(
  /*i18n*/ { id: 'web-panels.clearBoard', message: 'Clear the board' },
);
export const pastePosition = define(
  /*i18n*/ { id: 'web-panels.pastePosition', message: 'Paste a position' },
);
export const pasteNote = define(
  /*i18n*/ {
    id: 'web-panels.pasteNote',
    message: 'Rows of * for hidden, F for a flag, and 0 to 8',
  },
);
export const analyseIt = define(/*i18n*/ { id: 'web-panels.analyseIt', message: 'Analyse it' });

// Keys.
export const changeKeys = define(
  /*i18n*/ { id: 'web-panels.changeKeys', message: 'Change the keys' },
);
export const cell = define(/*i18n*/ { id: 'web-panels.cell', message: 'Cell' });
export const cellNote = define(
  /*i18n*/ { id: 'web-panels.cellNote', message: 'A column and a row, like D4' },
);
export const goThere = define(/*i18n*/ { id: 'web-panels.goThere', message: 'Go there' });
