import type { CellPair } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import type { Estimate, MoveChance, WinChance } from '@minesweeper/solver';
import { percent } from '../phrases.ts';
import { chanceText, isClearlyWorse, isWide, nameOf, pointsOf } from './chance-text.ts';

export interface Candidate extends Estimate {
  readonly cell: CellPair;
  readonly risk: number;
  /** Whether it is clearly worse than the first candidate. */
  readonly worse: boolean;
  readonly message: Message;
}

/** A position's win chance with its wording: all that `analyze` and the analysis board show of it. */
export interface PositionChances extends Estimate {
  readonly summary: Message;
  /** The guesses, best first. There are none while some cell is safe, or if nothing tells them apart. */
  readonly candidates: readonly Candidate[];
}

export function describeWinChance(found: WinChance): PositionChances {
  const { value, interval, exact, moves, playOuts } = found;
  const chance = chanceText(found);
  const isHard = isWide(found);
  const summary = exact
    ? text.exactPosition({ chance })
    : isHard
      ? text.hardPosition({ chance })
      : text.estimatedPosition({ chance, count: playOuts });
  const needsGuess = !isHard && moves.every(({ risk }) => risk > 0);
  return { value, interval, exact, summary, candidates: needsGuess ? moves.map(candidateOf) : [] };
}

function candidateOf(move: MoveChance, place: number): Candidate {
  const { cells, risk, value, interval, exact, cost } = move;
  const worse = isClearlyWorse(move);
  const values = { cell: nameOf(cells[0]), chance: chanceText(move), risk: percent(risk) };
  const message = worse
    ? text.worseCandidate({ ...values, points: pointsOf(cost.value) })
    : place === 0 || exact
      ? text.bestCandidate(values)
      : text.closeCandidate(values);
  return { cell: cells[0], risk, value, interval, exact, worse, message };
}
