import { define, type Value } from '../message.ts';

export { reverseHelp, theCount } from './labels.ts';

// The program.
export const program = define(
  /*i18n*/ {
    id: 'tools.program',
    message: 'Minesweeper for the console, the terminal and the web.',
  },
);
export const versionHelp = define(
  /*i18n*/ { id: 'tools.versionHelp', message: 'output the version number' },
);
export const helpHelp = define(
  /*i18n*/ { id: 'tools.helpHelp', message: 'display help for command' },
);
export const addHelp = define(
  /*i18n*/ { id: 'tools.addHelp', message: 'Add --help to see what the command takes.' },
);
export const usageTitle = define(/*i18n*/ { id: 'tools.usageTitle', message: 'Usage:' });
export const argumentsTitle = define(
  /*i18n*/ { id: 'tools.argumentsTitle', message: 'Arguments:' },
);
export const optionsTitle = define(/*i18n*/ { id: 'tools.optionsTitle', message: 'Options:' });
export const commandsTitle = define(/*i18n*/ { id: 'tools.commandsTitle', message: 'Commands:' });
export const error = define<{ reason: Value }>(
  /*i18n*/ { id: 'tools.error', message: 'error: {reason}' },
);
export const unexpectedArgument = define<{ word: string }>(
  /*i18n*/ { id: 'tools.unexpectedArgument', message: "unexpected argument ''{word}''." },
);
export const lateSubcommand = define<{ word: string }>(
  /*i18n*/ {
    id: 'tools.lateSubcommand',
    message: "unexpected argument ''{word}'': put \"{word}\" before the options.",
  },
);

// The options that choose a board.
export const presetHelp = define<{ preset: string }>(
  /*i18n*/ { id: 'tools.presetHelp', message: 'a standard board (default: {preset})' },
);
export const sizeHelp = define(/*i18n*/ { id: 'tools.sizeHelp', message: 'a custom board' });
export const minesHelp = define(/*i18n*/ { id: 'tools.minesHelp', message: 'how many mines' });
export const firstMoveHelp = define(
  /*i18n*/ {
    id: 'tools.firstMoveHelp',
    message: 'the first open may be a mine; is safe; has a clear 3x3',
  },
);
export const noCascadeHelp = define(
  /*i18n*/ { id: 'tools.noCascadeHelp', message: 'an open shows that one cell only' },
);
export const seedHelp = define(
  /*i18n*/ {
    id: 'tools.seedHelp',
    message: 'the same seed, options and first move give the same boards',
  },
);
export const noGuessHelp = define(
  /*i18n*/ { id: 'tools.noGuessHelp', message: 'boards that logic alone solves' },
);
export const gradeHelp = define(
  /*i18n*/ { id: 'tools.gradeHelp', message: 'no-guess boards of this grade' },
);
export const boardHelp = define(
  /*i18n*/ { id: 'tools.boardHelp', message: 'the layout in this file' },
);
export const codeHelp = define(
  /*i18n*/ { id: 'tools.codeHelp', message: 'the layout in this share code or link' },
);
export const codeIsFile = define<{ file: Value }>(
  /*i18n*/ { id: 'tools.codeIsFile', message: '{file} is a file. Give it to --board, not --code.' },
);

// Reading.
export const asHelp = define(
  /*i18n*/ { id: 'tools.asHelp', message: 'read rows of text as a board or as a position' },
);
export const positionMinesHelp = define(
  /*i18n*/ {
    id: 'tools.positionMinesHelp',
    message: 'how many mines the board of a position holds in all',
  },
);
export const fileOrGameHelp = define(
  /*i18n*/ {
    id: 'tools.fileOrGameHelp',
    message: 'a file, - for stdin, the id of a stored game, or "last"',
  },
);
export const ambiguous = define<{ readings: Value }>(
  /*i18n*/ {
    id: 'tools.ambiguous',
    message: 'The text can be read in several ways. Give {readings}.',
  },
);
export const choice = define<{ name: string; notation: Value }>(
  /*i18n*/ { id: 'tools.choice', message: '--as {name} for {notation}' },
);
export const missingMines = define<{ width: number; height: number }>(
  /*i18n*/ {
    id: 'tools.missingMines',
    message:
      'The number of mines is missing. Put it above the rows, as {width}x{height}/N, or give --mines N.',
  },
);
export const inFile = define<{ file: Value; reason: Value }>(
  /*i18n*/ { id: 'tools.inFile', message: '{file}: {reason}' },
);
export const lineTooLong = define<{ line: number; megabytes: number }>(
  /*i18n*/ {
    id: 'tools.lineTooLong',
    message: 'Line {line} is longer than the limit of {megabytes} MB.',
  },
);
export const notJson = define(
  /*i18n*/ { id: 'tools.notJson', message: 'This line is not valid JSON.' },
);
export const notAPosition = define<{ example: string }>(
  /*i18n*/ { id: 'tools.notAPosition', message: 'This is not a JSON object like {example}.' },
);
export const badRows = define(
  /*i18n*/ { id: 'tools.badRows', message: '"rows" must be a list of strings, one for each row.' },
);
export const missingKey = define<{ key: string }>(
  /*i18n*/ { id: 'tools.missingKey', message: '"{key}" is missing. Add it, or give --{key} N.' },
);
export const notANumber = define<{ key: string }>(
  /*i18n*/ { id: 'tools.notANumber', message: '"{key}" must be a number.' },
);
export const deepId = define<{ limit: number }>(
  /*i18n*/ { id: 'tools.deepId', message: 'The "id" is nested more than {limit} levels deep.' },
);
export const tooManyBadLines = define<{ count: number }>(
  /*i18n*/ {
    id: 'tools.tooManyBadLines',
    message: 'The last {count} lines held no position, so the rest were not read.',
  },
);

// convert
export const convert = define(
  /*i18n*/ { id: 'tools.convert', message: 'write a replay, board or position in another format' },
);
export const toHelp = define<{ choices: Value }>(
  /*i18n*/ { id: 'tools.toHelp', message: '{choices} (default: by the extension of --out)' },
);
export const outHelp = define(
  /*i18n*/ { id: 'tools.outHelp', message: 'the file to write (default: stdout)' },
);
export const nameFormat = define<{ choices: Value }>(
  /*i18n*/ { id: 'tools.nameFormat', message: 'Name a format with --to: {choices}.' },
);
export const notText = define<{ format: Value }>(
  /*i18n*/ { id: 'tools.notText', message: '{format} is not text. Name a file for it with --out.' },
);

// generate
export const generate = define(
  /*i18n*/ { id: 'tools.generate', message: 'deal boards, with or without guessing' },
);
export const countHelp = define(/*i18n*/ { id: 'tools.countHelp', message: 'how many boards' });
export const startHelp = define(
  /*i18n*/ { id: 'tools.startHelp', message: 'the first move, like E5 (default: the centre)' },
);
export const badStart = define<{ reason: Value }>(
  /*i18n*/ { id: 'tools.badStart', message: '--start: {reason}' },
);
export const boardJsonHelp = define(
  /*i18n*/ { id: 'tools.boardJsonHelp', message: 'print one JSON object for each board' },
);
export const generateProgress = define<{ number: number; count: number; percent: number }>(
  /*i18n*/ {
    id: 'tools.generateProgress',
    message: 'Board {number} of {count}: {percent}% (Ctrl-C stops)',
  },
);

// picture
export const picture = define(
  /*i18n*/ { id: 'tools.picture', message: 'draw a board or position as SVG' },
);
export const oddsHelp = define(
  /*i18n*/ { id: 'tools.oddsHelp', message: 'write the chance of a mine in each hidden cell' },
);
export const hintHelp = define(
  /*i18n*/ { id: 'tools.hintHelp', message: 'mark the next move, and the numbers that prove it' },
);

// stats
export const stats = define(
  /*i18n*/ { id: 'tools.stats', message: 'the figures of replays or boards, a row each' },
);
export const statsFilesHelp = define(
  /*i18n*/ {
    id: 'tools.statsFilesHelp',
    message: 'files, folders of them, - for stdin, or "last" for the latest game',
  },
);
export const jsonLinesHelp = define(
  /*i18n*/ { id: 'tools.jsonLinesHelp', message: 'one JSON object a line' },
);
export const csvHelp = define(/*i18n*/ { id: 'tools.csvHelp', message: 'comma-separated values' });
export const speedHelp = define(
  /*i18n*/ {
    id: 'tools.speedHelp',
    message: 'show the speed players’ figures in the table, and explain them',
  },
);
export const sortHelp = define(
  /*i18n*/ { id: 'tools.sortHelp', message: 'ascending by this JSON key' },
);
export const theSortKey = define(
  /*i18n*/ { id: 'tools.theSortKey', message: 'The key to sort by' },
);
export const statsProgress = define<{ done: number; total: number }>(
  /*i18n*/ { id: 'tools.statsProgress', message: '{done} of {total} files' },
);
export const noFiles = define<{ paths: Value }>(
  /*i18n*/ { id: 'tools.noFiles', message: 'There are no files in {paths}.' },
);
export const someUnread = define<{ failed: number; total: number }>(
  /*i18n*/ { id: 'tools.someUnread', message: '{failed} of {total} files could not be read.' },
);
export const explained = define<{ title: Value; reason: Value }>(
  /*i18n*/ { id: 'tools.explained', message: '{title}: {reason}' },
);

// The table's headings, which have to be short.
export const boardColumn = define(/*i18n*/ { id: 'tools.boardColumn', message: 'Board' });
export const wonColumn = define(/*i18n*/ { id: 'tools.wonColumn', message: 'Won' });
export const timeColumn = define(/*i18n*/ { id: 'tools.timeColumn', message: 'Time' });
export const efficiencyColumn = define(/*i18n*/ { id: 'tools.efficiencyColumn', message: 'Eff' });
export const openingsColumn = define(/*i18n*/ { id: 'tools.openingsColumn', message: 'Ops' });
export const islandsColumn = define(/*i18n*/ { id: 'tools.islandsColumn', message: 'Isl' });
export const leftColumn = define(/*i18n*/ { id: 'tools.leftColumn', message: 'Left' });
export const rightColumn = define(/*i18n*/ { id: 'tools.rightColumn', message: 'Right' });
export const doubleColumn = define(/*i18n*/ { id: 'tools.doubleColumn', message: 'Dbl' });
export const fileColumn = define(/*i18n*/ { id: 'tools.fileColumn', message: 'File (player)' });
