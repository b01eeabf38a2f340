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
import { gains, merits, prospects } from './worth.ts';

/** Numbers that are together less likely than this are not tried. */
const NEGLIGIBLE = 0.002;

const MAX_RIVALS = 4;

/** An outcome is followed by another move if it is this likely, and has few safe cells. */
const WORTH_FOLLOWING = 0.03;
const FEW_SAFE_CELLS = 3;
const FOLLOWING_SHARE = 0.94;

// How far the second move is believed where it differs from the signs, and by how much it
// differs on average: when it is a guess, and when it is safe.
const AFTER_GUESS = { trust: 0.25, usual: -0.006 };
const AFTER_SAFE = { trust: 0.5, usual: 0.016 };

/** Scores a guess by trying each number that it could show, and judging the position that follows. */
export class LookAhead {
  readonly #counter: Counter;
  readonly #weights: Signs;
  readonly #lastStep: number;
  /** How many guesses to try after an outcome that leaves no cell safe. */
  readonly #secondGuesses: number;
  readonly #signs = new Signs();
  /** The best that any outcome has been worth: a hopeful bound for those not yet tried. */
  #ceiling = 1;

  constructor(counter: Counter, weights: Signs, lastStep: number, secondGuesses: number) {
    this.#secondGuesses = secondGuesses;
    this.#counter = counter;
    this.#weights = weights;
    this.#lastStep = lastStep;
  }

  /** The best candidate. Those within `closeCall` of the best are judged again, a move deeper. */
  pick(start: Start, candidates: readonly Candidate[], closeCall: number): Candidate {
    const rivals = leadersOf(candidates, closeCall, (move, toBeat) =>
      this.#score(start, move, toBeat, false),
    ).slice(0, MAX_RIVALS);
    if (rivals.length < 2) return rivals[0] ?? candidates[0];
    return (
      leadersOf(rivals, 0, (move, toBeat) => this.#score(start, move, toBeat, true))[0] ?? rivals[0]
    );
  }

  /** Proportional to the chance to win; 0 if it cannot reach `toBeat`, or the steps have run out. */
  #score(start: Start, candidate: Candidate, toBeat: number, follow: boolean): number {
    const counter = this.#counter;
    const { field } = counter;
    const { cell } = candidate;
    readMove(this.#signs, field, candidate);
    const merit = Math.exp(merits(this.#signs, this.#weights));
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
        const safeCells = readOutcome(this.#signs, counter, start);
        worth = this.#judge(
          start,
          follow && chance > WORTH_FOLLOWING && safeCells <= FEW_SAFE_CELLS,
        );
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

  #judge(start: Start, follow: boolean): number {
    const expected = prospects(this.#signs, this.#weights);
    const worth = Math.exp(expected + gains(this.#signs, this.#weights));
    this.#ceiling = Math.max(this.#ceiling, worth);
    const isStuck = this.#signs.stuck > 0;
    if (!follow || (isStuck && this.#secondGuesses === 0)) return worth;
    const { trust, usual } = isStuck ? AFTER_GUESS : AFTER_SAFE;
    const found = this.#bestFollowing(start, isStuck);
    return found > 0 ? worth * Math.exp(trust * (Math.log(found) - expected - usual)) : worth;
  }

  /** The score of the best next move, or 0 if there is none to judge. */
  #bestFollowing(before: Start, isStuck: boolean): number {
    const counter = this.#counter;
    counter.field.settle();
    const start = startOf(counter, before.area, isStuck ? undefined : before.mark);
    let moves = isStuck ? candidatesOf(counter, start.area) : this.#safeMoves(before);
    if (isStuck && weighFiftyFifties(counter, moves, this.#lastStep)) return 0;
    moves = shortlist(moves, isStuck ? this.#secondGuesses : 1, FOLLOWING_SHARE);
    return moves.reduce((best, move) => Math.max(best, this.#score(start, move, best, false)), 0);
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
