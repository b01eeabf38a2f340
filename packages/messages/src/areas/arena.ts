import { define, type Value } from '../message.ts';

export { efficiency, place } from './labels.ts';

export const about = define(
  /*i18n*/ { id: 'arena.about', message: 'many games by bots, on the same boards' },
);
export const botHelp = define<{ bots: Value }>(
  /*i18n*/ { id: 'arena.botHelp', message: "{bots}, or a bot's file; repeatable (default: best)" },
);
export const botsHelp = define(
  /*i18n*/ { id: 'arena.botsHelp', message: 'a contest of every bot in the folder' },
);
export const execHelp = define(
  /*i18n*/ { id: 'arena.execHelp', message: 'a program that speaks the bot protocol; repeatable' },
);
export const sandboxHelp = define(
  /*i18n*/ { id: 'arena.sandboxHelp', message: 'run each bot of --bots as "SCRIPT FILE"' },
);
export const gamesHelp = define(/*i18n*/ { id: 'arena.gamesHelp', message: 'games for each bot' });
export const effortHelp = define(
  /*i18n*/ {
    id: 'arena.effortHelp',
    message: 'trades time for strength in a bot that searches (default: 1)',
  },
);
export const threadsHelp = define(
  /*i18n*/ { id: 'arena.threadsHelp', message: 'worker threads (default: one for each core)' },
);
export const shardHelp = define(
  /*i18n*/ { id: 'arena.shardHelp', message: 'play only part I of K of the games' },
);
export const timeoutHelp = define<{ seconds: Value }>(
  /*i18n*/ {
    id: 'arena.timeoutHelp',
    message: 'time for one move (default: {seconds}; no limit for a built-in bot)',
  },
);
export const saveLostHelp = define(
  /*i18n*/ { id: 'arena.saveLostHelp', message: 'write the record of each lost game there' },
);
export const jsonHelp = define(
  /*i18n*/ { id: 'arena.jsonHelp', message: 'a line of JSON for each bot' },
);
export const csvHelp = define(
  /*i18n*/ { id: 'arena.csvHelp', message: 'print the ranking as comma-separated values' },
);
export const htmlHelp = define(
  /*i18n*/ { id: 'arena.htmlHelp', message: 'also write the ranking as a page with a chart' },
);
export const defaultsHelp = define<{ seed: Value }>(
  /*i18n*/ {
    id: 'arena.defaultsHelp',
    message:
      'Unless you say otherwise, the first move is safe. The seed is "{seed}" for built-in bots alone. With any other bot it is secret, and is printed with the result. A bot runs with your rights.',
  },
);
export const aboutMerge = define(
  /*i18n*/ { id: 'arena.aboutMerge', message: 'add up the shards of a run' },
);
export const shardFilesHelp = define(
  /*i18n*/ {
    id: 'arena.shardFilesHelp',
    message: 'what each shard printed with --json; - is stdin',
  },
);
export const theGames = define(/*i18n*/ { id: 'arena.theGames', message: 'The game count' });
export const theThreads = define(/*i18n*/ { id: 'arena.theThreads', message: 'The thread count' });
export const theEffort = define(/*i18n*/ { id: 'arena.theEffort', message: 'The effort' });
export const theTimeout = define(/*i18n*/ { id: 'arena.theTimeout', message: 'The timeout' });
export const theInput = define(/*i18n*/ { id: 'arena.theInput', message: 'the input' });
export const notADecimal = define<{ what: Value }>(
  /*i18n*/ { id: 'arena.notADecimal', message: '{what} is a number, like 0.5 or 4.' },
);
export const badTimeout = define<{ most: Value }>(
  /*i18n*/ {
    id: 'arena.badTimeout',
    message: 'The timeout is above 0 and at most {most} seconds.',
  },
);
export const shardNeedsSeed = define(
  /*i18n*/ {
    id: 'arena.shardNeedsSeed',
    message:
      'With a bot that is not built in, --shard needs --seed. Give every shard the same seed, one that the bots cannot guess.',
  },
);
export const sandboxNeedsBots = define(
  /*i18n*/ { id: 'arena.sandboxNeedsBots', message: '--sandbox needs --bots.' },
);
export const noHandIns = define<{ folder: Value }>(
  /*i18n*/ {
    id: 'arena.noHandIns',
    message:
      'There is no bot in {folder}. A bot is a JavaScript, TypeScript or Python file, or an executable.',
  },
);
export const tooManyBots = define<{ most: Value; count: Value }>(
  /*i18n*/ { id: 'arena.tooManyBots', message: 'A run takes at most {most} bots, not {count}.' },
);
export const passedOver = define<{ names: Value }>(
  /*i18n*/ {
    id: 'arena.passedOver',
    message: 'These are not bots, and were passed over: {names}.',
  },
);
export const interrupted = define(
  /*i18n*/ { id: 'arena.interrupted', message: 'Interrupted. This is the result so far.' },
);
export const games = define<{ count: number; board: Value }>(
  /*i18n*/ {
    id: 'arena.games',
    message: '{count, plural, one {# game} other {# games}} on {board}',
  },
);
export const someGames = define<{ played: number; count: number; board: Value }>(
  /*i18n*/ {
    id: 'arena.someGames',
    message: '{played, number} of {count, plural, one {# game} other {# games}} on {board}',
  },
);
/** A shard is one part of a run that is split between machines, such as 2/8. */
export const shard = define<{ shard: Value }>(
  /*i18n*/ { id: 'arena.shard', message: 'shard {shard}' },
);
export const oneLayout = define(/*i18n*/ { id: 'arena.oneLayout', message: 'one layout' });
/** The rule is an option's value, such as "safe", and stays as it is. */
export const firstMove = define<{ rule: Value }>(
  /*i18n*/ { id: 'arena.firstMove', message: 'first move {rule}' },
);
export const noCascade = define(/*i18n*/ { id: 'arena.noCascade', message: 'no cascade' });
export const noGuess = define(/*i18n*/ { id: 'arena.noGuess', message: 'no-guess' });
export const noGuessGrade = define<{ grade: Value }>(
  /*i18n*/ { id: 'arena.noGuessGrade', message: 'no-guess {grade}' },
);
export const seed = define<{ seed: Value }>(
  /*i18n*/ { id: 'arena.seed', message: 'seed "{seed}"' },
);
export const effort = define<{ effort: Value }>(
  /*i18n*/ { id: 'arena.effort', message: 'effort {effort}' },
);
export const bot = define(/*i18n*/ { id: 'arena.bot', message: 'Bot' });
export const wins = define(/*i18n*/ { id: 'arena.wins', message: 'Wins' });
export const winRate = define(/*i18n*/ { id: 'arena.winRate', message: 'Win rate' });
export const interval = define(/*i18n*/ { id: 'arena.interval', message: '95% interval' });
/** A column: processor time for one game. */
export const cpu = define(/*i18n*/ { id: 'arena.cpu', message: 'CPU/game' });
/** A column: the games that a bot lost by a crash, a hang or a senseless answer. */
export const faults = define(/*i18n*/ { id: 'arena.faults', message: 'Faults' });
export const against = define<{ bot: Value }>(
  /*i18n*/ { id: 'arena.against', message: 'Against {bot}' },
);
/** A column: percentage points of win rate. */
export const points = define(/*i18n*/ { id: 'arena.points', message: 'Points' });
/** A column: the games that this bot won and the first bot lost. */
export const gained = define(/*i18n*/ { id: 'arena.gained', message: 'Gained' });
/** A column: the games that this bot lost and the first bot won. */
export const lost = define(/*i18n*/ { id: 'arena.lost', message: 'Lost' });
export const percent = define<{ value: Value }>(
  /*i18n*/ { id: 'arena.percent', message: '{value}%' },
);
export const range = define<{ low: Value; high: Value }>(
  /*i18n*/ { id: 'arena.range', message: '{low} to {high}' },
);
export const milliseconds = define<{ time: Value }>(
  /*i18n*/ { id: 'arena.milliseconds', message: '{time} ms' },
);
export const sharedPlaces = define(
  /*i18n*/ {
    id: 'arena.sharedPlaces',
    message: 'Bots share a place where these games cannot tell them apart.',
  },
);
export const dropped = define<{ bot: Value; reason: Value }>(
  /*i18n*/ { id: 'arena.dropped', message: '{bot} was dropped. {reason}' },
);
export const hadFaults = define<{ bot: Value; count: number; game: Value; reason: Value }>(
  /*i18n*/ {
    id: 'arena.hadFaults',
    message:
      '{bot} had {count, plural, one {# fault, in} other {# faults, the first in}} game {game}: {reason}',
  },
);
export const playAgain = define<{ command: Value }>(
  /*i18n*/ { id: 'arena.playAgain', message: 'To play that game again: {command}' },
);
export const progress = define<{ played: number; count: number }>(
  /*i18n*/ {
    id: 'arena.progress',
    message: '{played, number}/{count, plural, one {# game} other {# games}}',
  },
);
export const faultCount = define<{ count: number }>(
  /*i18n*/ { id: 'arena.faultCount', message: '{count, plural, one {# fault} other {# faults}}' },
);
export const timeLeft = define<{ amount: Value; unit: string }>(
  /*i18n*/ {
    id: 'arena.timeLeft',
    message: '{amount} {unit, select, seconds {s} minutes {min} other {h}} left',
  },
);
export const contestTitle = define(
  /*i18n*/ { id: 'arena.contestTitle', message: 'Minesweeper bot contest' },
);
export const chartNote = define(
  /*i18n*/ {
    id: 'arena.chartNote',
    message: 'A bar shows the win rate, and the line across its end shows the 95% interval.',
  },
);
/** The heading over the bots that were taken out of a contest. */
export const droppedTitle = define(/*i18n*/ { id: 'arena.droppedTitle', message: 'Dropped' });
