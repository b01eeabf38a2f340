// What many games together say about a player.
import { define, type List, type Message, type Value } from '../message.ts';

export {
  clicks as clicksColumn,
  games as gamesColumn,
  period as periodColumn,
  solvePuzzles as openPuzzles,
  insights as title,
} from './labels.ts';

export const progress = define<{ done: number; total: number }>(
  /*i18n*/ {
    id: 'insights.progress',
    message: 'Reviewing games: {done, number} of {total, number}',
  },
);
export const noGames = define(
  /*i18n*/ {
    id: 'insights.noGames',
    message:
      'No finished game was found. Games with a hint, an undo or a bot in them are left out.',
  },
);
export const results = define<{ games: number; won: number; luck: number; error: number }>(
  /*i18n*/ {
    id: 'insights.results',
    message:
      '{games, plural, one {# game} other {# games}}: {won, number} won, {luck, number} lost to bad luck and {error, number} lost to an error.',
  },
);
export const leftOut = define<{ games: number }>(
  /*i18n*/ {
    id: 'insights.leftOut',
    message:
      '{games, plural, one {# more game was} other {# more games were}} left out: unfinished, assisted or played by a bot.',
  },
);
export const tooFewGames = define<{ needed: number; games: number }>(
  /*i18n*/ {
    id: 'insights.tooFewGames',
    message:
      'Advice needs at least {needed} games. Finish {games, plural, one {# more game} other {# more games}} first.',
  },
);
export const noWeakness = define(
  /*i18n*/ {
    id: 'insights.noWeakness',
    message: 'No habit stands out as costing you wins or time, so there is no advice.',
  },
);

export const adviceTitle = define(
  /*i18n*/ { id: 'insights.adviceTitle', message: 'What costs you most' },
);
export const errors = define(
  /*i18n*/ {
    id: 'insights.errors',
    message: 'Open only what the numbers prove, for as long as they prove anything.',
  },
);
export const errorsEvidence = define<{ games: number; mines: number; guesses: number }>(
  /*i18n*/ {
    id: 'insights.errorsEvidence',
    message:
      'In {games, plural, one {# game} other {# games}} you took a risk that you did not have to: {mines, plural, one {# provable mine} other {# provable mines}} opened, and {guesses, plural, one {# guess} other {# guesses}} made while a safe cell existed.',
  },
);
export const mostMissed = define<{ pattern: string; missed: number; met: number }>(
  /*i18n*/ {
    id: 'insights.mostMissed',
    message:
      'The way that you overlooked most was {pattern, select, one {a single number} reduced {a reduced pattern} chain {a chain of numbers} count {the mine count} other {the {pattern} pattern}}: {missed, number} of the {met, plural, one {# time} other {# times}} that it was the simplest.',
  },
);
export const guesses = define(
  /*i18n*/ { id: 'insights.guesses', message: 'When you have to guess, choose a safer cell.' },
);
export const guessesEvidence = define<{
  poor: number;
  guesses: number;
  risk: Message;
  betterRisk: Message;
}>(
  /*i18n*/ {
    id: 'insights.guessesEvidence',
    message:
      'Of {guesses, plural, one {# forced guess} other {# forced guesses}}, {poor, plural, one {# was} other {# were}} poorly chosen, with an average risk of {risk} where {betterRisk} was on offer.',
  },
);
export const pattern = define<{ pattern: string }>(
  /*i18n*/ {
    id: 'insights.pattern',
    message:
      '{pattern, select, reduced {Learn to take off known mines, and to see the pattern that is left.} chain {Practise reading three or more numbers together.} count {Practise counting the mines that are left.} other {Learn to see the {pattern} pattern at a glance.}}',
  },
);
export const patternEvidence = define<{ met: number; time: Message; pace: Message }>(
  /*i18n*/ {
    id: 'insights.patternEvidence',
    message:
      'You met it {met, plural, one {# time} other {# times}}, and it typically took you {time}, against {pace} for a move by one number.',
  },
);
export const otherStalls = define<{ patterns: List }>(
  /*i18n*/ { id: 'insights.otherStalls', message: 'You also stall at these: {patterns}.' },
);
export const flags = define(
  /*i18n*/ {
    id: 'insights.flags',
    message: 'Flag a mine only when you are about to chord next to it.',
  },
);
export const flagsEvidence = define<{ unused: number; flags: number; share: Message }>(
  /*i18n*/ {
    id: 'insights.flagsEvidence',
    message:
      'No chord used {unused, number} of your {flags, plural, one {# flag} other {# flags}}. They made up {share} of your clicks.',
  },
);
export const clicks = define(/*i18n*/ { id: 'insights.clicks', message: 'Make each click count.' });
export const clicksEvidence = define<{ wasted: number; share: Message }>(
  /*i18n*/ {
    id: 'insights.clicksEvidence',
    message:
      '{wasted, plural, one {# click} other {# clicks}}, or {share} of yours, changed nothing or went on a flag that you took back.',
  },
);
export const pace = define(/*i18n*/ { id: 'insights.pace', message: 'Speed up the simple moves.' });
export const paceEvidence = define<{ pace: Message; target: Message }>(
  /*i18n*/ {
    id: 'insights.paceEvidence',
    message: 'A move that needs only one number typically takes you {pace}. Try for {target}.',
  },
);
export const costInWins = define<{ wins: number; games: number }>(
  /*i18n*/ {
    id: 'insights.costInWins',
    message:
      'That cost you about {wins, plural, one {# win} other {# wins}} in {games, plural, one {# game} other {# games}}.',
  },
);
export const costInTime = define<{ time: Message }>(
  /*i18n*/ { id: 'insights.costInTime', message: 'That costs you about {time} a game.' },
);

export const errorExample = define<{ move: number; cell: string }>(
  /*i18n*/ {
    id: 'insights.errorExample',
    message: 'At move {move} you played {cell}, though you did not have to take that risk.',
  },
);
export const guessExample = define<{ move: number; cell: string }>(
  /*i18n*/ {
    id: 'insights.guessExample',
    message: 'At move {move} you guessed at {cell}, though a safer guess existed.',
  },
);
export const waitExample = define<{ move: number; cell: string; time: Message }>(
  /*i18n*/ {
    id: 'insights.waitExample',
    message: 'At move {move} you thought for {time} before you played {cell}.',
  },
);
export const flagExample = define<{ move: number; cell: string }>(
  /*i18n*/ {
    id: 'insights.flagExample',
    message: 'At move {move} you flagged {cell}, and no chord used that flag.',
  },
);
export const clicksExample = define<{ wasted: number }>(
  /*i18n*/ {
    id: 'insights.clicksExample',
    message:
      'The game that ended here had {wasted, plural, one {# wasted click} other {# wasted clicks}}.',
  },
);
export const showExample = define(
  /*i18n*/ { id: 'insights.showExample', message: 'Show the position' },
);
export const openLesson = define(
  /*i18n*/ { id: 'insights.openLesson', message: 'Take the lesson' },
);
export const openMistakes = define(
  /*i18n*/ { id: 'insights.openMistakes', message: 'Practise your mistakes' },
);

export const trendTitle = define(
  /*i18n*/ { id: 'insights.trendTitle', message: 'Luck and error over time' },
);
export const patternsTitle = define(/*i18n*/ { id: 'insights.patternsTitle', message: 'Patterns' });
export const patternsNote = define(
  /*i18n*/ {
    id: 'insights.patternsNote',
    message:
      'Each move counts under the simplest way to a safe cell at that moment. It is missed if the move was a mistake.',
  },
);
export const clicksTitle = define(
  /*i18n*/ { id: 'insights.clicksTitle', message: 'Where your clicks go' },
);
export const againstZini = define<{ clicks: number; zini: number }>(
  /*i18n*/ {
    id: 'insights.againstZini',
    message:
      'A win took you {clicks, number} clicks on average. ZiNi, an estimate of the fewest that its board needs, was {zini, number}.',
  },
);
export const period = define<{ from: Value; to: Value }>(
  /*i18n*/ { id: 'insights.period', message: '{from} to {to}' },
);
export const count = define<{ count: number }>(
  /*i18n*/ { id: 'insights.count', message: '{count, number}' },
);
export const times = define<{ ratio: Value }>(
  /*i18n*/ { id: 'insights.times', message: '{ratio}×' },
);
export const wonColumn = define(/*i18n*/ { id: 'insights.wonColumn', message: 'Won' });
export const luckColumn = define(/*i18n*/ { id: 'insights.luckColumn', message: 'Bad luck' });
export const errorColumn = define(/*i18n*/ { id: 'insights.errorColumn', message: 'Error' });
export const patternColumn = define(/*i18n*/ { id: 'insights.patternColumn', message: 'Pattern' });
export const metColumn = define(/*i18n*/ { id: 'insights.metColumn', message: 'Met' });
export const missedColumn = define(/*i18n*/ { id: 'insights.missedColumn', message: 'Missed' });
export const timeColumn = define(/*i18n*/ { id: 'insights.timeColumn', message: 'Typical time' });
/** The time for a pattern, as a multiple of the time for a move by one number. */
export const paceColumn = define(
  /*i18n*/ { id: 'insights.paceColumn', message: 'Against your pace' },
);
export const useColumn = define(/*i18n*/ { id: 'insights.useColumn', message: 'Use' });
export const shareColumn = define(/*i18n*/ { id: 'insights.shareColumn', message: 'Share' });
/** A row of the table of clicks. */
export const clickUse = define<{ use: string }>(
  /*i18n*/ {
    id: 'insights.clickUse',
    message:
      '{use, select, opens {Opens} chords {Chords} usedFlags {Flags that a chord used} unusedFlags {Flags that no chord used} flagsTakenBack {Flags put on and taken off} emptyChords {Chords that opened nothing} other {Other clicks that did nothing}}',
  },
);
