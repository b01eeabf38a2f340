import type { CellPair } from '@minesweeper/core';
import { exactly, intervalOfMean, meanOf, USUAL_DEVIATIONS, type Estimate } from './interval.ts';
import type { Result } from './play-outs.ts';

export interface Opening {
  /** The cells that the move opens: one, or several for a chord. */
  readonly cells: readonly CellPair[];
  /** The chance that it hits a mine. */
  readonly risk: number;
}

/** The chance to win by making one move, and then playing as well as the solver can. */
export interface MoveChance extends Opening, Estimate {
  /** How far its chance lies below that of the first move in the ranking. */
  readonly cost: Estimate;
  /** Whether that cost is beyond the noise of the play-outs. */
  readonly worse: boolean;
}

/** The chance that best play wins from a position. */
export interface WinChance extends Estimate {
  /** The moves that were compared, best first. */
  readonly moves: readonly MoveChance[];
  /** How many layouts each move was played out on; 0 if none was. */
  readonly playOuts: number;
}

/** Several moves are compared, time after time, so calling one worse takes more than the usual. */
const CLEAR_DEVIATIONS = 3;
/** Two moves mostly meet the same fate on one layout, so their difference spans this share of the chance. */
const SPREAD_OF_DIFFERENCES = 1 / 3;

export function rankExactly(moves: readonly Opening[], chances: readonly number[]): WinChance {
  const best = chances.reduce((a, b) => Math.max(a, b));
  const ranked = moves.map((move, i): MoveChance => {
    const cost = best - chances[i];
    return { ...move, ...exactly(chances[i]), cost: exactly(cost), worse: cost > 0 };
  });
  return { ...exactly(best), moves: ranked.sort(byChance), playOuts: 0 };
}

/** `results[i]` are the play-outs of `moves[i]`, on the same layouts for every move. */
export function rankByPlayOuts(
  moves: readonly Opening[],
  results: readonly (readonly Result[])[],
): WinChance {
  const bounded = moves.map(({ risk }, i) => boundsOf(results[i], 1 - risk));
  const lead = bounded.reduce((best, each) => (each.value > best.value ? each : best));
  const ranked = moves.map((move, i): MoveChance => {
    const own = bounded[i];
    const chance = move.risk === 1 ? exactly(0) : estimateOf(own, 1 - move.risk);
    const isLead = own === lead;
    const [low, high] = isLead ? [0, 0] : gapBetween(lead, own, USUAL_DEVIATIONS);
    return {
      ...move,
      ...chance,
      cost: { value: lead.value - own.value, interval: [low, high], exact: false },
      worse: !isLead && gapBetween(lead, own, CLEAR_DEVIATIONS)[0] > 0,
    };
  });
  const [{ value, interval }] = ranked.sort(byChance);
  return { value, interval, exact: false, moves: ranked, playOuts: results[0].length };
}

function byChance(a: MoveChance, b: MoveChance): number {
  return b.value - a.value;
}

/** The least and the most that each play-out could have come to. */
interface Bounds {
  readonly lows: readonly number[];
  readonly highs: readonly number[];
  readonly value: number;
}

function boundsOf(results: readonly Result[], safety: number): Bounds {
  const highs = results.map(({ chance }) => Math.min(chance, safety));
  const lows = results.map(({ finished }, i) => (finished ? highs[i] : 0));
  return { lows, highs, value: (meanOf(lows) + meanOf(highs)) / 2 };
}

function estimateOf({ lows, highs, value }: Bounds, safety: number): Estimate {
  const [low] = intervalOfMean(lows, [0, safety], USUAL_DEVIATIONS);
  const [, high] = intervalOfMean(highs, [0, safety], USUAL_DEVIATIONS);
  return { value, interval: [Math.max(0, low), Math.min(1, high)], exact: false };
}

function gapBetween(lead: Bounds, other: Bounds, deviations: number): [number, number] {
  const spread = SPREAD_OF_DIFFERENCES * lead.value;
  const least = lead.lows.map((low, i) => low - other.highs[i]);
  const most = lead.highs.map((high, i) => high - other.lows[i]);
  return [
    Math.max(-1, intervalOfMean(least, [-spread, spread], deviations)[0]),
    Math.min(1, intervalOfMean(most, [-spread, spread], deviations)[1]),
  ];
}
