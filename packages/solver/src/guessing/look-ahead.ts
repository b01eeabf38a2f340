import type { Counter } from '../counting/counter.ts';
import { SET_SIZE } from '../knowledge/directions.ts';
import { SAFE } from '../knowledge/states.ts';
import {
  candidateAt,
  candidatesOf,
  shortlist,
  weighFiftyFifties,
  type Candidate,
} from './candidates.ts';
import { DEAD, outlookOf } from './outlook.ts';
import { readMove, readOutcome, Signs, startOf, type Start } from './signs.ts';
import { FIRST_LOOK, SECOND_LOOK } from './weights.ts';
import { gains, merits, prospects, surprises, weightsIn } from './worth.ts';

/** Numbers that are together less likely than this are not tried. */
const NEGLIGIBLE = 0.002;

const MAX_RIVALS = 4;

/** An outcome is followed by another move if it is this likely, and has few safe cells. */
const WORTH_FOLLOWING = 0.03;
const FEW_SAFE_CELLS = 3;
/** How many moves are tried then, and the share of the best one's promise that they need. */
const FOLLOWING_GUESSES = { count: 3, share: 0.94 };
const FOLLOWING_SAFE_CELLS = { count: 2, share: 0 };

/** The first look tries a guess. The second also tries the move after it. */
export type Look = 'first' | 'second';

/** Hears of each number that a guess could show. The signs are overwritten by the next. */
export type OutcomeListener = (number: number, chance: number, worth: number, signs: Signs) => void;

/** Scores a guess by trying each number that it could show, and judging the position that follows. */
export class LookAhead {
  readonly #counter: Counter;
  readonly #lastStep: number;
  readonly #looks: Record<Look, { readonly weights: Signs; readonly signs: Signs }>;
  /** The best that any outcome has been worth: a hopeful bound for those not yet tried. */
  #ceiling = 1;

  constructor(counter: Counter, context: readonly number[], lastStep: number) {
    this.#counter = counter;
    this.#lastStep = lastStep;
    this.#looks = {
      first: { weights: weightsIn(FIRST_LOOK, context), signs: new Signs() },
      second: { weights: weightsIn(SECOND_LOOK, context), signs: new Signs() },
    };
  }

  /** The few candidates that are within `closeCall` of the best at a first look, best first. */
  rivalsAmong(start: Start, candidates: readonly Candidate[], closeCall: number): Candidate[] {
    return leadersOf(candidates, closeCall, (move, toBeat) =>
      this.score(start, move, 'first', toBeat),
    ).slice(0, MAX_RIVALS);
  }

  /** The best of the rivals at a second look, or the first of them if the steps run out. */
  bestOf(start: Start, rivals: readonly Candidate[]): Candidate | undefined {
    if (rivals.length < 2) return rivals[0];
    const [best] = leadersOf(rivals, 0, (move, toBeat) =>
      this.score(start, move, 'second', toBeat),
    );
    return best ?? rivals[0];
  }

  /** Proportional to the chance to win; 0 if it cannot reach `toBeat`, or the steps have run out. */
  score(
    start: Start,
    candidate: Candidate,
    look: Look,
    toBeat: number,
    onOutcome?: OutcomeListener,
  ): number {
    const counter = this.#counter;
    const { field } = counter;
    const { cell } = candidate;
    const { signs, weights } = this.#looks[look];
    readMove(signs, field, candidate);
    const merit = Math.exp(merits(signs, weights));
    const most = field.minesAround[cell] + SET_SIZE[field.unknownAround[cell]];
    let untried = candidate.safety;
    let sum = 0;
    let worth = 0;
    let stuckOutcomes = 0;
    let outcomes = 0;

    for (let number = field.minesAround[cell]; number <= most && untried > NEGLIGIBLE; number++) {
      if ((sum + untried * this.#ceiling) * merit < toBeat || counter.steps > this.#lastStep)
        return 0;
      field.open(cell, number);
      if (field.settle() && counter.count(this.#lastStep - counter.steps)) {
        const chance = Math.exp(counter.logLayouts - start.logLayouts);
        const safeCells = readOutcome(signs, counter, start);
        if (look === 'second')
          this.#readNextMove(signs, start, chance > WORTH_FOLLOWING && safeCells <= FEW_SAFE_CELLS);
        worth = Math.exp(
          prospects(signs, weights) + surprises(signs, weights) + gains(signs, weights),
        );
        onOutcome?.(number, chance, worth, signs);
        this.#ceiling = Math.max(this.#ceiling, worth);
        sum += chance * worth;
        untried -= chance;
        outcomes++;
        if (safeCells === 0) stuckOutcomes++;
      }
      field.undo(start.mark);
    }
    const isDead = outcomes === 1 && stuckOutcomes === 1 && untried < 1e-9 && candidate.safety < 1;
    return isDead ? 0 : (sum + untried * worth) * merit;
  }

  #readNextMove(signs: Signs, start: Start, isWorthTrying: boolean): void {
    const isStuck = signs.stuck > 0;
    const found = isWorthTrying ? this.#bestFollowing(start, isStuck) : 0;
    const surprise = found > 0 ? Math.log(found) - prospects(signs, this.#looks.first.weights) : 0;
    signs.guessTried = Number(found > 0 && isStuck);
    signs.safeTried = Number(found > 0 && !isStuck);
    signs.guessSurprise = signs.guessTried * surprise;
    signs.safeSurprise = signs.safeTried * surprise;
  }

  /** The score of the best next move, or 0 if there is none to judge. */
  #bestFollowing(before: Start, isStuck: boolean): number {
    const counter = this.#counter;
    counter.field.settle();
    const start = startOf(counter, before.area, isStuck ? undefined : before.mark);
    const moves = isStuck ? candidatesOf(counter, start.area) : this.#safeMoves(before);
    if (isStuck && weighFiftyFifties(counter, moves, this.#lastStep)) return 0;
    const { count, share } = isStuck ? FOLLOWING_GUESSES : FOLLOWING_SAFE_CELLS;
    return shortlist(moves, count, share).reduce(
      (best, move) => Math.max(best, this.score(start, move, 'first', best)),
      0,
    );
  }

  #safeMoves({ mark }: Start): Candidate[] {
    const counter = this.#counter;
    const { trail, state } = counter.field;
    return trail
      .slice(mark)
      .filter((cell) => cell > 0 && state[cell] === SAFE)
      .map((cell) => candidateAt(counter, cell, outlookOf(counter, cell)))
      .filter(({ outlook }) => outlook !== DEAD);
  }
}

/** Those that score within a margin of the best, best first. Of any that tie, only the first. */
function leadersOf(
  candidates: readonly Candidate[],
  margin: number,
  scoreOf: (candidate: Candidate, toBeat: number) => number,
): Candidate[] {
  let toBeat = Number.MIN_VALUE;
  const scored: { candidate: Candidate; score: number }[] = [];
  for (const candidate of candidates) {
    const score = scoreOf(candidate, toBeat);
    toBeat = Math.max(toBeat, score * (1 - margin));
    if (scored.every((other) => Math.abs(other.score - score) > 1e-9))
      scored.push({ candidate, score });
  }
  return scored
    .filter(({ score }) => score >= toBeat - 1e-9 && score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ candidate }) => candidate);
}
