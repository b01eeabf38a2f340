// Each rule gives its advice only when the games show the habit clearly and often.
import { cellName, fromPair, PATTERNS, type Pattern } from '@minesweeper/core';
import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/insights';
import * as patternText from '@minesweeper/messages/patterns';
import { percent, preciseSeconds, seconds } from '../phrases.ts';
import { CLICK_USES, wastedClicks } from './click-uses.ts';
import { medianOf } from './histogram.ts';
import { gamesIn, type MistakeTally, type Moment, type Tally } from './tally.ts';

export const GAMES_FOR_ADVICE = 20;

/** A kind of mistake is a habit once it occurs in so many games, and adds so much risk to a game. */
const [HABIT_GAMES, HABIT_RISK] = [3, 0.03];
/** A stall was met so often, and takes both so many times the usual pace and so much longer. */
const [STALL_MEETINGS, STALL_RATIO, STALL_MS] = [5, 3, 750];
/** A chain or a count takes anyone longer than a pattern that can be known by sight. */
const HARD_STALL_RATIO = 6;
/** Clicks are a habit from this share of all clicks. Unused flags must also be a third of all flags. */
const [HABIT_CLICKS, HABIT_FLAGS] = [0.1, 1 / 3];
/** A move by one number is slow beyond the first time. The second is the time to try for. */
const [SLOW_MS, TARGET_MS] = [1200, 800];

export interface Advice {
  readonly kind: 'errors' | 'guesses' | 'pattern' | 'flags' | 'clicks' | 'pace';
  /** What to do, and the sentences that show why, the cost last. */
  readonly headline: Message;
  readonly evidence: readonly Message[];
  /** The wins lost in all the games, or the time lost in each. */
  readonly cost: { readonly wins: number } | { readonly msPerGame: number };
  /** The share of the player's wins, or of their time, that it costs. Advice is ranked by this. */
  readonly share: number;
  /** Absent only if every board was too large to keep. */
  readonly example?: Omit<Moment, 'weight'> & { readonly caption: Message };
  /** The lesson that teaches it, and the theme of the puzzles that train it. */
  readonly lesson: Pattern | 'clicks';
  readonly theme?: Pattern;
}

/** The costliest habit first. */
export function adviceFrom(tally: Tally): Advice[] {
  if (gamesIn(tally.endings) < GAMES_FOR_ADVICE) return [];
  return [aboutErrors, aboutGuesses, aboutStalls, aboutFlags, aboutClicks, aboutPace]
    .flatMap((rule) => rule(tally) ?? [])
    .sort((a, b) => b.share - a.share);
}

/** The player's own pace: the median time for a move that one number gives. */
function paceIn({ patterns }: Tally): number {
  return medianOf(patterns.one.times) ?? 0;
}

export function clicksIn({ uses }: Tally): number {
  return CLICK_USES.reduce((sum, use) => sum + uses[use], 0);
}

function aboutErrors(tally: Tally): Advice | undefined {
  const { errors, provableMines: mines, patterns, moments } = tally;
  if (!isHabit(errors, tally)) return undefined;
  const [pattern] = PATTERNS.filter((each) => each !== 'guess').sort(
    (a, b) => patterns[b].missed - patterns[a].missed,
  );
  const { met, missed } = patterns[pattern];
  return {
    kind: 'errors',
    headline: text.errors(),
    ...costInWins(errors, tally, [
      text.errorsEvidence({ games: errors.games, mines, guesses: errors.count - mines }),
      ...(missed > 0 ? [text.mostMissed({ pattern, met, missed })] : []),
    ]),
    example: exampleOf(moments.errors, text.errorExample),
    lesson: pattern,
    theme: pattern,
  };
}

function aboutGuesses(tally: Tally): Advice | undefined {
  const { poorGuesses, patterns, moments } = tally;
  if (!isHabit(poorGuesses, tally)) return undefined;
  const { count, risk, betterRisk } = poorGuesses;
  const risks = { risk: percent(risk / count), betterRisk: percent(betterRisk / count) };
  return {
    kind: 'guesses',
    headline: text.guesses(),
    ...costInWins(poorGuesses, tally, [
      text.guessesEvidence({ poor: count, guesses: patterns.guess.met, ...risks }),
    ]),
    example: exampleOf(moments.guesses, text.guessExample),
    lesson: 'guess',
    theme: 'guess',
  };
}

function aboutStalls(tally: Tally): Advice | undefined {
  const pace = paceIn(tally);
  const stalls = PATTERNS.filter((pattern) => pattern !== 'one' && pattern !== 'guess')
    .map((pattern) => {
      const { met, times } = tally.patterns[pattern];
      const ms = medianOf(times) ?? 0;
      return { pattern, met, ms, lostMs: met * (ms - pace) };
    })
    .filter(({ pattern, met, ms }) => {
      const ratio = pattern === 'chain' || pattern === 'count' ? HARD_STALL_RATIO : STALL_RATIO;
      return met >= STALL_MEETINGS && ms >= Math.max(ratio * pace, pace + STALL_MS);
    })
    .sort((a, b) => b.lostMs - a.lostMs);
  if (stalls.length === 0) return undefined;

  const [{ pattern, met, ms }, ...others] = stalls;
  const names = listOf(others.map((other) => patternText.name({ pattern: other.pattern })));
  const lostMs = stalls.reduce((sum, stall) => sum + stall.lostMs, 0);
  return {
    kind: 'pattern',
    headline: text.pattern({ pattern }),
    ...costInTime(lostMs, tally, [
      text.patternEvidence({ met, time: preciseSeconds(ms), pace: preciseSeconds(pace) }),
      ...(others.length > 0 ? [text.otherStalls({ patterns: names })] : []),
    ]),
    example: waitExample(tally.moments[pattern]),
    lesson: pattern,
    theme: pattern,
  };
}

function aboutFlags(tally: Tally): Advice | undefined {
  const { unusedFlags: unused, usedFlags } = tally.uses;
  const [flags, share] = [unused + usedFlags, unused / clicksIn(tally)];
  if (!(share >= HABIT_CLICKS && unused >= HABIT_FLAGS * flags)) return undefined;
  return {
    kind: 'flags',
    headline: text.flags(),
    ...costInTime(unused * msPerClick(tally), tally, [
      text.flagsEvidence({ unused, flags, share: percent(share) }),
    ]),
    example: exampleOf(tally.moments.flags, text.flagExample),
    lesson: 'clicks',
  };
}

function aboutClicks(tally: Tally): Advice | undefined {
  const wasted = wastedClicks(tally.uses);
  const share = wasted / clicksIn(tally);
  if (!(share >= HABIT_CLICKS)) return undefined;
  return {
    kind: 'clicks',
    headline: text.clicks(),
    ...costInTime(wasted * msPerClick(tally), tally, [
      text.clicksEvidence({ wasted, share: percent(share) }),
    ]),
    example: exampleOf(tally.moments.clicks, ({ weight }) =>
      text.clicksExample({ wasted: weight }),
    ),
    lesson: 'clicks',
  };
}

function aboutPace(tally: Tally): Advice | undefined {
  const pace = paceIn(tally);
  // A record has no times for clicks that did nothing, so theirs shows up in the moves between them.
  const idle = (tally.uses.emptyChords + tally.uses.otherIdle) / clicksIn(tally);
  const ownPace = pace * (1 - idle);
  if (!(ownPace > SLOW_MS)) return undefined;
  return {
    kind: 'pace',
    headline: text.pace(),
    ...costInTime((ownPace - TARGET_MS) * tally.patterns.one.met, tally, [
      text.paceEvidence({ pace: seconds(pace), target: seconds(TARGET_MS) }),
    ]),
    example: waitExample(tally.moments.one),
    lesson: 'one',
    theme: 'one',
  };
}

function isHabit({ games, risk, betterRisk }: MistakeTally, { endings }: Tally): boolean {
  return games >= HABIT_GAMES && risk - betterRisk >= HABIT_RISK * gamesIn(endings);
}

/** A wasted click takes no thought, so it costs no more than a simple move or an average click. */
function msPerClick(tally: Tally): number {
  return Math.min(paceIn(tally), tally.timeMs / clicksIn(tally));
}

type Costed = Pick<Advice, 'cost' | 'share' | 'evidence'>;

/** Added risks sum to the games that they lose. Some of those would have been lost to luck anyway. */
function costInWins(
  { games, risk, betterRisk }: MistakeTally,
  { endings }: Tally,
  evidence: Message[],
): Costed {
  const { won, luck, error } = endings;
  // A player who got away with their risks cannot have lost more games than they did lose.
  const lost = Math.min(risk - betterRisk, games, luck + error);
  const wins = (lost * (won + 1)) / (won + luck + 2);
  const sentence = text.costInWins({
    wins: Math.max(1, Math.round(wins)),
    games: gamesIn(endings),
  });
  const sentences = lost > 0 ? [sentence] : [];
  return { cost: { wins }, share: wins / (wins + won), evidence: [...evidence, ...sentences] };
}

function costInTime(lostMs: number, { endings, timeMs }: Tally, evidence: Message[]): Costed {
  const msPerGame = Math.round(lostMs / gamesIn(endings));
  // Games that were played from a script may have taken no time at all.
  const sentences = msPerGame >= 50 ? [text.costInTime({ time: seconds(msPerGame) })] : [];
  return {
    cost: { msPerGame },
    share: timeMs > 0 ? lostMs / timeMs : 0,
    evidence: [...evidence, ...sentences],
  };
}

function exampleOf(
  moment: Moment | undefined,
  caption: (values: { move: number; cell: string; weight: number }) => Message,
): Advice['example'] {
  if (!moment) return undefined;
  const { weight, ...place } = moment;
  return {
    ...place,
    caption: caption({ move: place.index + 1, cell: cellName(fromPair(place.cell)), weight }),
  };
}

function waitExample(moment: Moment | undefined): Advice['example'] {
  return exampleOf(moment, ({ move, cell, weight }) =>
    text.waitExample({ move, cell, time: seconds(weight) }),
  );
}
