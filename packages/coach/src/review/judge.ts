import type { Verdict } from '@minesweeper/core';
import { safeCellHint } from '../hint/hint-for.ts';
import type { Scene } from '../hint/scene.ts';
import { bestGuessOf, oddsOf, positionOf, riskOfAny, safestIn, type Odds } from '../odds.ts';
import { isCoinToss, isSealedIn } from './unavoidable.ts';

/** What was so about a move, before it is put into words. Cells are row-major indices. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly risk: number;
  readonly bestRisk: number;
  /** What the verdict rests on, where that is not the plain odds. */
  readonly ground?: 'first-move' | 'marked-start' | 'coin-toss' | 'too-hard';
  readonly better?: number;
  readonly betterRisk?: number;
  /** Why `better` was safe. */
  readonly reason?: string;
}

export const CERTAIN: Judgement = { verdict: 'certain', risk: 0, bestRisk: 0 };

/** A guess is well chosen if it keeps this share of the best chance to survive the move. */
const GOOD_ENOUGH = 0.96;

/** After so many mistakes, only a fatal one is worth the search for the simplest safe cell. */
const EXPLAINED_MISTAKES = 12;

/** Judges the moves of one game, in order. */
export class Judge {
  readonly #scene: Scene;
  /** A cell that was once proven safe stays so, which spares most moves the solver. */
  readonly #proven: Uint8Array;
  #explained = 0;
  /** How often the solver was asked. */
  solved = 0;

  /** The scene's codes are live: the caller keeps them at the position before the move. */
  constructor(scene: Scene) {
    this.#scene = scene;
    this.#proven = new Uint8Array(scene.codes.length);
  }

  /** `cells` are those that the move opens directly. */
  judge(cells: readonly number[], isFatal: boolean): Judgement {
    const isProven = (cell: number): boolean => this.#proven[cell] === 1;
    if (cells.every(isProven)) return CERTAIN;
    const { spec, codes } = this.#scene;
    const position = positionOf(spec, codes);
    const odds = oddsOf(position);
    this.solved++;
    for (const cell of odds.safe) this.#proven[cell] = 1;
    const doubtful = cells.filter((cell) => !isProven(cell));
    if (doubtful.length === 0) return CERTAIN;

    const isProvenMine = doubtful.some((cell) => odds.mines.includes(cell));
    const risk = isProvenMine
      ? 1
      : doubtful.length === 1
        ? odds.risk[doubtful[0]]
        : riskOfAny(position, doubtful);
    const safest = safestIn(codes, odds);
    const bestRisk = odds.risk[safest];
    const risks = { risk, bestRisk };
    if (isProvenMine || (odds.exact && risk === 1))
      return { verdict: 'provable-mine', ...risks, ...this.#better(odds, doubtful[0], isFatal) };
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
      return { verdict: 'needless-guess', ...risks, ...this.#better(odds, doubtful[0], isFatal) };
    if (1 - risk >= GOOD_ENOUGH * (1 - bestRisk)) return { verdict: 'good-guess', ...risks };

    // The safest cell is not always the best: a riskier one may tell more.
    const { cell, unavoidable } = bestGuessOf(position);
    // A risk that has to be run in any case is no excuse for as large a one elsewhere.
    const isElsewhere = unavoidable && !isSealedIn(spec, codes, odds.risk, doubtful[0]);
    const better = isElsewhere ? safest : cell;
    const betterRisk = odds.risk[better];
    return risk <= betterRisk + 1e-9
      ? { verdict: 'good-guess', ...risks }
      : { verdict: 'poor-guess', ...risks, better, betterRisk };
  }

  #better(
    odds: Odds,
    played: number,
    isFatal: boolean,
  ): Pick<Judgement, 'better' | 'betterRisk' | 'reason'> {
    const { spec, codes } = this.#scene;
    const { width } = spec;
    if (odds.safe.length === 0) {
      const better = bestGuessOf(positionOf(spec, codes)).cell;
      return { better, betterRisk: odds.risk[better] };
    }
    const distance = (cell: number): number =>
      Math.hypot(
        (cell % width) - (played % width),
        Math.floor(cell / width) - Math.floor(played / width),
      );
    const hint =
      isFatal || this.#explained++ < EXPLAINED_MISTAKES
        ? safeCellHint(this.#scene, odds, distance)
        : undefined;
    const safe = hint?.cells.map(([x, y]) => y * width + x) ?? odds.safe;
    const better = safe.reduce((near, cell) => (distance(cell) < distance(near) ? cell : near));
    return { better, betterRisk: 0, reason: hint?.text };
  }
}
