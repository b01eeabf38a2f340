import { define, type Value } from '../message.ts';

// The names of the formats, as they follow "Cannot read the".
export const replayIn = define<{ name: string }>(
  /*i18n*/ { id: 'reading.replayIn', message: '{name} replay' },
);
export const mbfBoard = define(/*i18n*/ { id: 'reading.mbfBoard', message: 'MBF board' });
export const minePosition = define(
  /*i18n*/ { id: 'reading.minePosition', message: '.mine position' },
);
export const metasweeperBoard = define(
  /*i18n*/ { id: 'reading.metasweeperBoard', message: 'Metasweeper board' },
);
export const jsMinesweeperLink = define(
  /*i18n*/ { id: 'reading.jsMinesweeperLink', message: 'JSMinesweeper link' },
);
export const pttacgString = define(
  /*i18n*/ { id: 'reading.pttacgString', message: 'PTTACG string' },
);
export const tathamId = define(/*i18n*/ { id: 'reading.tathamId', message: 'Tatham game ID' });
export const shareCode = define(/*i18n*/ { id: 'reading.shareCode', message: 'share code' });
export const positionCode = define(
  /*i18n*/ { id: 'reading.positionCode', message: 'position code' },
);
export const gameRecord = define(/*i18n*/ { id: 'reading.gameRecord', message: 'game record' });
export const replaySet = define(/*i18n*/ { id: 'reading.replaySet', message: 'EVFS replay set' });
export const textBoard = define(
  /*i18n*/ { id: 'reading.textBoard', message: 'text board or position' },
);

// Any file.
export const cannotRead = define<{ format: Value; reason: Value }>(
  /*i18n*/ { id: 'reading.cannotRead', message: 'Cannot read the {format}. {reason}' },
);
export const tooLarge = define<{ megabytes: number }>(
  /*i18n*/ {
    id: 'reading.tooLarge',
    message: 'The file is larger than the limit of {megabytes} MB.',
  },
);
export const emptyFile = define(
  /*i18n*/ { id: 'reading.emptyFile', message: 'The file is empty.' },
);
export const emptyText = define(
  /*i18n*/ { id: 'reading.emptyText', message: 'There is nothing to read.' },
);
export const unknownFile = define(
  /*i18n*/ {
    id: 'reading.unknownFile',
    message: 'The file is not a replay, board or position in any known format.',
  },
);
export const unknownText = define(
  /*i18n*/ {
    id: 'reading.unknownText',
    message:
      'This is not a replay, board or position in any known format. As text, a board is rows of m and dots, and a position rows of *, F and 0 to 8.',
  },
);
export const foreignLink = define(
  /*i18n*/ {
    id: 'reading.foreignLink',
    message: 'This link is another program’s, or holds no board or position that can be read here.',
  },
);
export const boardNotGame = define(
  /*i18n*/ {
    id: 'reading.boardNotGame',
    message: 'The file holds a board, not a game with moves.',
  },
);
export const positionNotGame = define(
  /*i18n*/ {
    id: 'reading.positionNotGame',
    message: 'The file holds a position, not a game with moves.',
  },
);
export const positionNotBoard = define(
  /*i18n*/ {
    id: 'reading.positionNotBoard',
    message: 'The file holds a position, which does not tell where the mines are.',
  },
);
export const countDiffers = define<{ stated: number; found: number }>(
  /*i18n*/ {
    id: 'reading.countDiffers',
    message: 'The mine count given is {stated}, but the board has {found}.',
  },
);
export const minesDiffer = define<{ stated: number; found: number }>(
  /*i18n*/ {
    id: 'reading.minesDiffer',
    message: 'It states {stated} mines, but its board has {found}.',
  },
);

// Codes and board strings.
export const severalStrings = define(
  /*i18n*/ { id: 'reading.severalStrings', message: 'There are several. Give just one.' },
);
export const goesOnAfterMines = define<{ count: number }>(
  /*i18n*/ { id: 'reading.goesOnAfterMines', message: 'It goes on after its {count} mines.' },
);
export const noMinesPart = define(
  /*i18n*/ { id: 'reading.noMinesPart', message: 'It has no mines: the m= part is missing.' },
);
export const pttacgLength = define<{ needed: number; found: number }>(
  /*i18n*/ {
    id: 'reading.pttacgLength',
    message: 'Its size needs {needed} characters (0-9, a-v), not {found}.',
  },
);
export const tathamSeed = define(
  /*i18n*/ {
    id: 'reading.tathamSeed',
    message:
      'It is only a random seed, with no mines. Open a cell in Mines, then copy the game ID.',
  },
);
export const tathamLength = define<{ needed: number; found: number }>(
  /*i18n*/ {
    id: 'reading.tathamLength',
    message: 'Its size needs {needed} hex digits, not {found}.',
  },
);
export const firstOffBoard = define(
  /*i18n*/ { id: 'reading.firstOffBoard', message: 'Its first cell is off the board.' },
);
export const firstIsMine = define(
  /*i18n*/ { id: 'reading.firstIsMine', message: 'Its first cell is a mine.' },
);
export const linkCells = define<{ needed: number; found: number }>(
  /*i18n*/ {
    id: 'reading.linkCells',
    message: 'Its size needs {needed} cells, not {found}. Copy the whole link again.',
  },
);

// Files that state their size.
export const noMineHeader = define(
  /*i18n*/ {
    id: 'reading.noMineHeader',
    message: 'Its first line should be width, height and mines, like 9x9x10.',
  },
);
export const tooFewRows = define<{ found: number; height: number }>(
  /*i18n*/ { id: 'reading.tooFewRows', message: 'It has {found} of its {height} rows.' },
);
export const tooManyRows = define<{ line: number; height: number }>(
  /*i18n*/ {
    id: 'reading.tooManyRows',
    message: 'Line {line} is a row beyond the {height} that it states.',
  },
);
export const tooManyCells = define<{ line: number; width: number }>(
  /*i18n*/ { id: 'reading.tooManyCells', message: 'Line {line} has more than {width} cells.' },
);
export const needsField = define<{ key: string }>(
  /*i18n*/ { id: 'reading.needsField', message: 'It needs a line "{key}:" with a whole number.' },
);
export const noSection = define(
  /*i18n*/ { id: 'reading.noSection', message: 'It has neither a [real] nor a [view] section.' },
);
export const viewDiffers = define<{ line: number }>(
  /*i18n*/ {
    id: 'reading.viewDiffers',
    message: 'Line {line} does not agree with the [real] section.',
  },
);

// Replays.
export const cutShort = define<{ part: string }>(
  /*i18n*/ {
    id: 'reading.cutShort',
    message:
      'It is cut short in its {part, select, board {board} mines {list of mines} player {player details} flags {flags} properties {properties} events {mouse events} checksum {checksum} games {list of games} other {header}}.',
  },
);
export const unknownEvent = define<{ code: number; byte: number }>(
  /*i18n*/ {
    id: 'reading.unknownEvent',
    message: 'It has an unknown event, {code}, near byte {byte}.',
  },
);
export const badCellSize = define(
  /*i18n*/ { id: 'reading.badCellSize', message: 'Its cell size is not valid.' },
);
export const recursiveMode = define<{ mode: number }>(
  /*i18n*/ {
    id: 'reading.recursiveMode',
    message: 'It was played with recursive chords or flags (mode {mode}), a different game.',
  },
);
export const marathon = define(
  /*i18n*/ { id: 'reading.marathon', message: 'It is a marathon game, which has other rules.' },
);
export const noBoardLine = define(
  /*i18n*/ { id: 'reading.noBoardLine', message: 'It has no "Board:" line.' },
);
export const needsHeaderLine = define<{ key: string }>(
  /*i18n*/ {
    id: 'reading.needsHeaderLine',
    message: 'It needs a line "{key}:" with a whole number, above "Board:".',
  },
);
export const rowLength = define<{ row: number; width: number }>(
  /*i18n*/ {
    id: 'reading.rowLength',
    message: 'Row {row} of its board should have {width} cells.',
  },
);
export const unknownLevel = define(
  /*i18n*/ { id: 'reading.unknownLevel', message: 'Its header names no known level.' },
);
export const noGameDetails = define(
  /*i18n*/ {
    id: 'reading.noGameDetails',
    message: 'It is cut short or damaged: no game details follow its mines.',
  },
);
export const noEvents = define(
  /*i18n*/ {
    id: 'reading.noEvents',
    message: 'It is cut short or damaged: no mouse events follow its game details.',
  },
);
export const evfVersion = define<{ version: number; most: number }>(
  /*i18n*/ {
    id: 'reading.evfVersion',
    message: 'It starts with version {version}; only 0 to {most} are known.',
  },
);
export const cloneVersion = define(
  /*i18n*/ { id: 'reading.cloneVersion', message: 'Its header names no known version of Clone.' },
);
export const noTail = define(
  /*i18n*/ { id: 'reading.noTail', message: 'It is cut short: its time and checksum are missing.' },
);
export const noSignature = define<{ signature: string }>(
  /*i18n*/ { id: 'reading.noSignature', message: 'It does not start with "{signature}".' },
);
export const rmvVersion = define<{ version: number }>(
  /*i18n*/ {
    id: 'reading.rmvVersion',
    message: 'It is of version {version}; only 1 and 2 are known.',
  },
);
export const severalReplays = define<{ count: number }>(
  /*i18n*/ {
    id: 'reading.severalReplays',
    message: 'It holds {count} games. Import them into the scores.',
  },
);
export const rowBeyond = define<{ height: number }>(
  /*i18n*/ {
    id: 'reading.rowBeyond',
    message: 'Its board has more than the {height} rows that it states.',
  },
);
