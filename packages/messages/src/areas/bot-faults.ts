import { define, type Value } from '../message.ts';

export const noBot = define<{ name: Value; bots: Value }>(
  /*i18n*/ {
    id: 'bot-faults.noBot',
    message:
      'There is no bot "{name}". Give one of {bots}, or a bot\'s file: JavaScript, TypeScript, Python or an executable.',
  },
);
export const noFile = define<{ name: Value; bots: Value }>(
  /*i18n*/ {
    id: 'bot-faults.noFile',
    message:
      'There is no file "{name}". Give one of {bots}, or a bot\'s file: JavaScript, TypeScript, Python or an executable.',
  },
);
export const cannotLoad = define<{ file: Value; reason: Value }>(
  /*i18n*/ { id: 'bot-faults.cannotLoad', message: 'Cannot load the bot in {file}: {reason}' },
);
export const noPlayer = define(
  /*i18n*/ {
    id: 'bot-faults.noPlayer',
    message:
      'it exports no Player. Export a class that extends Player and has a nextCommand method.',
  },
);
export const severalPlayers = define<{ names: Value }>(
  /*i18n*/ {
    id: 'bot-faults.severalPlayers',
    message: 'it exports several Players ({names}). Make one the default export.',
  },
);
/** In this file, "It" is a bot: a program that plays. */
export const notExecutable = define(
  /*i18n*/ {
    id: 'bot-faults.notExecutable',
    message: 'It may not be executed. Allow that with "chmod +x".',
  },
);
export const at = define<{ reason: Value; file: Value; line: Value }>(
  /*i18n*/ { id: 'bot-faults.at', message: '{reason} ({file}, line {line})' },
);
export const needsCommand = define(
  /*i18n*/ {
    id: 'bot-faults.needsCommand',
    message: 'A program needs a command, like "python3 bot.py".',
  },
);
export const cannotRun = define<{ command: Value }>(
  /*i18n*/ {
    id: 'bot-faults.cannotRun',
    message: 'Cannot run "{command}": the shell finds no such command, or may not execute it.',
  },
);
export const notStarted = define<{ reason: Value }>(
  /*i18n*/ { id: 'bot-faults.notStarted', message: 'It could not be started: {reason}' },
);
export const exited = define<{ status: Value }>(
  /*i18n*/ { id: 'bot-faults.exited', message: 'It exited with status {status}.' },
);
export const endedBy = define<{ signal: Value }>(
  /*i18n*/ { id: 'bot-faults.endedBy', message: 'It was ended by {signal}.' },
);
export const aborted = define(
  /*i18n*/ {
    id: 'bot-faults.aborted',
    message: 'Node aborted it, most likely because it ran out of memory.',
  },
);
export const lastWords = define<{ error: Value }>(
  /*i18n*/ { id: 'bot-faults.lastWords', message: 'Its last error was: {error}' },
);
export const stopped = define(/*i18n*/ { id: 'bot-faults.stopped', message: 'It was stopped.' });
export const calledExit = define(
  /*i18n*/ { id: 'bot-faults.calledExit', message: 'It called process.exit.' },
);
export const crashedThread = define<{ reason: Value }>(
  /*i18n*/ { id: 'bot-faults.crashedThread', message: 'It crashed its thread: {reason}' },
);
export const late = define<{ seconds: Value }>(
  /*i18n*/ { id: 'bot-faults.late', message: 'It gave no answer within {seconds} s.' },
);
export const unasked = define<{ line: Value }>(
  /*i18n*/ {
    id: 'bot-faults.unasked',
    message: 'It wrote a line that no turn asked for: {line}. Print anything else to stderr.',
  },
);
export const longLine = define<{ count: Value; line: Value }>(
  /*i18n*/ {
    id: 'bot-faults.longLine',
    message: 'It wrote a line of more than {count} characters: {line}.',
  },
);
export const severalLines = define<{ line: Value }>(
  /*i18n*/ {
    id: 'bot-faults.severalLines',
    message: 'It wrote more than one line in a turn: {line}. Print anything else to stderr.',
  },
);
export const notAnAnswer = define<{ example: Value; line: Value }>(
  /*i18n*/ {
    id: 'bot-faults.notAnAnswer',
    message: 'Expected an answer like {example}, but got {line}. Print anything else to stderr.',
  },
);
export const notAMessage = define<{ line: Value }>(
  /*i18n*/ {
    id: 'bot-faults.notAMessage',
    message: 'Expected a start, turn or end message, but got {line}.',
  },
);
export const withDetail = define<{ line: Value; key: Value; problem: Value }>(
  /*i18n*/ { id: 'bot-faults.withDetail', message: '{line} ({key}: {problem})' },
);
export const atLine = define<{ line: Value; reason: Value }>(
  /*i18n*/ { id: 'bot-faults.atLine', message: 'Line {line}: {reason}' },
);
export const turnBeforeStart = define(
  /*i18n*/ {
    id: 'bot-faults.turnBeforeStart',
    message: 'A turn came before the start of its game.',
  },
);
export const turnAfterEnd = define(
  /*i18n*/ {
    id: 'bot-faults.turnAfterEnd',
    message: 'A turn came after every safe cell was open.',
  },
);
export const startOffBoard = define(
  /*i18n*/ { id: 'bot-faults.startOffBoard', message: 'The start is off the board.' },
);
export const alwaysFaults = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-faults.alwaysFaults',
    message: 'It had a fault in every game. The first: {reason}',
  },
);
export const oftenLate = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-faults.oftenLate',
    message: 'It ran out of time in most of its games. {reason}',
  },
);
export const runFailed = define<{ reason: Value }>(
  /*i18n*/ {
    id: 'bot-faults.runFailed',
    message: 'The process that plays the games has ended. A bot may have ended it. {reason}',
  },
);
export const cannotSave = define<{ reason: Value }>(
  /*i18n*/ { id: 'bot-faults.cannotSave', message: 'Cannot save a lost game: {reason}' },
);
export const badShard = define<{ text: Value }>(
  /*i18n*/ {
    id: 'bot-faults.badShard',
    message: 'A shard is I/K with I from 1 to K, like 2/8; not "{text}".',
  },
);
export const mergeNotResult = define<{ place: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeNotResult',
    message: 'Cannot merge: {place} is not a result of "arena --json". Run each shard with --json.',
  },
);
export const mergeEmpty = define<{ file: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeEmpty',
    message: 'Cannot merge: {file} is empty. Run its shard again, with --json.',
  },
);
export const mergeDiffers = define<{ place: Value; other: Value; settings: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeDiffers',
    message:
      'Cannot merge: {place} does not match {other}: they differ in {settings}. Give every shard the same options, and every machine the same files.',
  },
);
export const mergeShort = define<{ shard: Value; place: Value; games: Value; expected: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeShort',
    message:
      'Cannot merge: shard {shard} ({place}) has {games} of its {expected} games. Run it again.',
  },
);
export const mergeRepeated = define<{ shard: Value; earlier: Value; place: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeRepeated',
    message:
      'Cannot merge: shard {shard} is repeated, at {earlier} and {place}. Give each shard once.',
  },
);
export const mergeMissing = define<{ bot: Value; count: number; shards: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeMissing',
    message:
      'Cannot merge: "{bot}" is missing {count, plural, one {shard} other {shards}} {shards}.',
  },
);
export const mergeMissingMore = define<{ bot: Value; shards: Value; more: Value }>(
  /*i18n*/ {
    id: 'bot-faults.mergeMissingMore',
    message: 'Cannot merge: "{bot}" is missing shards {shards} and {more} more.',
  },
);
export const lineOfFile = define<{ line: Value; file: Value }>(
  /*i18n*/ { id: 'bot-faults.lineOfFile', message: 'line {line} of {file}' },
);
/** One item of the list in `mergeDiffers`. */
export const setting = define<{ key: string }>(
  /*i18n*/ {
    id: 'bot-faults.setting',
    message:
      "{key, select, version {version} build {build} entrants {bots} code {the bots' files} spec {board} rules {rules} seed {seed} layout {layout} games {number of games} effort {effort} timeoutMs {timeout} other {number of shards}}",
  },
);
