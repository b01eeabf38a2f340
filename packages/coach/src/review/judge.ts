import { HIDDEN, type Pattern, type Verdict } from '@minesweeper/core';
import type { NamedPosition } from '../hint/named-position.ts';
import { bestGuessOf, oddsOf, positionOf, riskOfAny, safestIn, type Odds } from '../odds.ts';
import { simplestMatches } from '../patterns/matches.ts';
import { chainOrCount } from '../patterns/recognise.ts';
import { Deductions } from './deductions.ts';
import { nearbyRisk } from './nearby-risk.ts';
import { isCoinToss, isSealedIn } from './unavoidable.ts';

/** What was so about a move, before it is put into words. Cells are row-major indices. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly risk: number;
  readonly bestRisk: number;
  /** What the verdict rests on, where that is not the plain odds. */
  readonly ground?: 'first-move' | 'marked-start' | 'coin-toss' | 'too-hard' | 'nearby';
  readonly better?: number;
  readonly betterRisk?: number;
  /** A cell that the move opened although it was proven to be a mine. */
  readonly mine?: number;
}

export const CERTAIN: Judgement = { verdict: 'certain', risk: 0, bestRisk: 0 };

/** A guess is well chosen if it keeps this share of the best chance to survive the move. */
const GOOD_ENOUGH = 0.96;

/**
 * Counting a whole large board for each of thousands of needless guesses takes time that grows with
 * the square of its size. So on a board of more than `LARGE_BOARD` cells, once it has been counted
 * `WHOLE_COUNTS` times, such a guess is judged by the numbers near it. The last `ENDGAME` mines or
 * safe cells are counted in full again, since the mine total matters there.
 */
const [LARGE_BOARD, WHOLE_COUNTS, ENDGAME] = [1000, 100, 40];

/** Judges the moves of one game, in order. */
export class Judge {
  readonly #position: NamedPosition;
  readonly #isMine: (cell: number) => boolean;
  readonly #deductions: Deductions;
  /** A cell that was once proven safe stays so, which spares most moves the solver. */
  readonly #proven: Uint8Array;
  #odds: Odds | undefined;
  #counts = 0;

  /** The position is live: the caller keeps it as it was before the move, and calls `opened`. */
  constructor(position: NamedPosition, isMine: (cell: number) => boolean) {
    this.#position = position;
    this.#isMine = isMine;
    this.#deductions = new Deductions(position.spec, position.codes);
    this.#proven = new Uint8Array(position.codes.length);
  }

  opened(cells: readonly number[]): void {
    this.#deductions.opened(cells);
    this.#odds = undefined;
  }

  odds(): Odds {
    if (!this.#odds) {
      this.#odds = oddsOf(positionOf(this.#position.spec, this.#position.codes));
      this.#counts++;
      for (const cell of this.#odds.safe) this.#proven[cell] = 1;
    }
    return this.#odds;
  }

  /** The simplest way to a safe cell. Flags are ignored, since placing them is part of that way. */
  pattern(): Pattern {
    if (this.#deductions.safe.size > 0) return 'one';
    const clues = this.#deductions.clues();
    const matches = simplestMatches(this.#position.spec.width, clues, () => true);
    for (const { cells } of matches) for (const cell of cells) this.#proven[cell] = 1;
    if (matches.length > 0) return matches[0].pattern;
    const { safe } = this.odds();
    return safe.length > 0 ? chainOrCount(clues, safe) : 'guess';
  }

  /** The chance of a mine in a cell that has none. */
  riskOf(cell: number): number {
    if (this.#isProven(cell)) return 0;
    if (this.#looksNearby()) return nearbyRisk(cell, this.#deductions, this.#isMine).risk;
    return this.odds().risk[cell];
  }

  /** `cells` are those that the move opens directly. */
  judge(cells: readonly number[], isFatal: boolean): Judgement {
    if (cells.every(this.#isProven)) return CERTAIN;
    if (!isFatal && this.#looksNearby()) return this.#judgeNearby(cells);
    const odds = this.odds();
    const doubtful = cells.filter((cell) => !this.#isProven(cell));
    if (doubtful.length === 0) return CERTAIN;

    const { spec, codes } = this.#position;
    const mine = doubtful.find((cell) => odds.risk[cell] === 1);
    const risk =
      mine !== undefined || doubtful.length === 1
        ? odds.risk[mine ?? doubtful[0]]
        : riskOfAny(positionOf(spec, codes), doubtful);
    const safest = safestIn(codes, odds);
    const bestRisk = odds.risk[safest];
    const risks = { risk, bestRisk };
    if (mine !== undefined || (odds.exact && risk === 1))
      return { verdict: 'provable-mine', ...risks, mine, ...this.#better(doubtful[0]) };
    // Beyond the solver's reach the player may have seen further, unless the move blew up.
    if (!odds.exact && !(isFatal && odds.safe.length > 0))
      return { verdict: 'good-guess', ...risks, ground: 'too-hard' };
    if (
      odds.exact &&
      risk < 0.5 + 1e-9 &&
      doubtful.every((cell) => isCoinToss(spec, codes, odds.risk, cell))
    ) {
      return { verdict: 'good-guess', ...risks, ground: 'coin-toss' };
    }
    if (odds.safe.length > 0)
      return { verdict: 'needless-guess', ...risks, ...this.#better(doubtful[0]) };
    if (1 - risk >= GOOD_ENOUGH * (1 - bestRisk)) return { verdict: 'good-guess', ...risks };

    // The safest cell is not always the best: a riskier one may tell more.
    const { cell, unavoidable } = bestGuessOf(positionOf(spec, codes));
    // A risk that has to be run in any case is no excuse for as large a one elsewhere.
    const isElsewhere = unavoidable && !isSealedIn(spec, codes, odds.risk, doubtful[0]);
    const better = isElsewhere ? safest : cell;
    const betterRisk = odds.risk[better];
    return risk <= betterRisk + 1e-9
      ? { verdict: 'good-guess', ...risks }
      : { verdict: 'poor-guess', ...risks, better, betterRisk };
  }

  readonly #isProven = (cell: number): boolean =>
    this.#proven[cell] === 1 || this.#deductions.safe.has(cell);

  #looksNearby(): boolean {
    const { safe, minesLeft, safeLeft } = this.#deductions;
    const isCostly = this.#proven.length > LARGE_BOARD && this.#counts >= WHOLE_COUNTS;
    return isCostly && !this.#odds && safe.size > 0 && Math.min(minesLeft, safeLeft) > ENDGAME;
  }

  #judgeNearby(cells: readonly number[]): Judgement {
    const found = cells
      .filter((cell) => !this.#isProven(cell))
      .map((cell) => nearbyRisk(cell, this.#deductions, this.#isMine));
    const risk = 1 - found.reduce((chance, each) => chance * (1 - each.risk), 1);
    if (risk === 0) return CERTAIN;
    const risks = { risk, bestRisk: 0 };
    if (!found.some(({ couldBeMine }) => couldBeMine))
      return { verdict: 'good-guess', ...risks, ground: 'too-hard' };
    const better = this.#nearestSafe(cells[0]);
    return { verdict: 'needless-guess', ...risks, ground: 'nearby', better, betterRisk: 0 };
  }

  #better(played: number): Pick<Judgement, 'better' | 'betterRisk'> {
    const { spec, codes } = this.#position;
    const { safe, risk } = this.odds();
    const better =
      safe.length > 0 ? this.#nearestSafe(played) : bestGuessOf(positionOf(spec, codes)).cell;
    return { better, betterRisk: risk[better] };
  }

  /** Looks in ever larger squares around a cell. Some unopened cell must be proven safe. */
  #nearestSafe(from: number): number {
    const {
      codes,
      spec: { width, height },
    } = this.#position;
    const [fromX, fromY] = this.#position.pair(from);
    let [nearest, least] = [-1, Infinity];
    for (let reach = 1; least > (reach >> 1) ** 2 && reach < 4 * (width + height); reach *= 2) {
      for (let y = Math.max(0, fromY - reach); y <= Math.min(height - 1, fromY + reach); y++) {
        for (let x = Math.max(0, fromX - reach); x <= Math.min(width - 1, fromX + reach); x++) {
          const [cell, distance] = [y * width + x, (x - fromX) ** 2 + (y - fromY) ** 2];
          if (distance < least && codes[cell] >= HIDDEN && this.#isProven(cell))
            [nearest, least] = [cell, distance];
        }
      }
    }
    return nearest;
  }
}
