import {
  HIDDEN,
  MinesweeperError,
  specOf,
  toPair,
  type CellPair,
  type Hint,
  type Pattern,
  type Position,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/puzzles';
import { guessHint } from '../hint/guess-hint.ts';
import { hintOf } from '../hint/hint-for.ts';
import { NamedPosition } from '../hint/named-position.ts';
import { bestGuessOf, oddsOf, type Odds } from '../odds.ts';
import { simplestWay } from '../patterns/recognise.ts';
import { readClues, totalClue } from '../proof/clue.ts';
import { proveByExhaustion } from '../proof/exhaustion.ts';
import { Groundwork } from '../proof/groundwork.ts';
import { Ladder } from '../proof/ladder.ts';
import type { Proof } from '../proof/proof.ts';
import { puzzleCode } from './puzzle-code.ts';
import { ratingOf } from './rating.ts';
import { positionIn, type Situation } from './situation.ts';

/** A position with a task: to open a cell that is provably safe or, with none, the best guess. */
export interface Puzzle extends Position {
  /** Its code. */
  readonly id: string;
  readonly theme: Pattern;
  readonly rating: number;
  /** Every cell that is provably safe. */
  readonly safe: readonly CellPair[];
  /** The right answers where no cell is safe. */
  readonly best?: readonly CellPair[];
  /** Each cell's chance of a mine where the task is to guess, and null where it is open. */
  readonly odds?: readonly (readonly (number | null)[])[];
  /** Where the mines are. No answer depends on it. */
  readonly layout: readonly CellPair[];
  /** The numbers that make the pattern, the mines that it rests on or finds, and its safe cells. */
  readonly pattern: Readonly<Record<'numbers' | 'mines' | 'cells', readonly CellPair[]>>;
  /** The simplest way to an answer, in one piece. */
  readonly solution: Hint;
}

/** Two risks that differ by less than this differ only by rounding. */
const SAME_RISK = 1e-9;

export function puzzleOf(situation: Situation): Puzzle {
  const { grid, codes } = situation;
  const position = positionIn(situation);
  const odds = oddsOf(position);
  if (!odds.exact && odds.safe.length === 0)
    throw new MinesweeperError('bad-code', text.tooTangled());
  const named = new NamedPosition(specOf(grid), codes);
  const isGuess = odds.safe.length === 0;
  const ladder = new Ladder(position, codes, odds);
  const { pattern: theme, cells, matches } = simplestWay(position, ladder.clues, odds.safe);
  const solution = isGuess
    ? guessHint(named, odds)
    : hintOf(
        (theme === 'count' ? proofByCount(situation, odds) : undefined) ?? ladder.prove(cells),
        theme,
        named,
      );
  const focus = (solution.focus ?? []).map(([x, y]) => y * grid.width + x);
  const match =
    matches.find(({ numbers }) => focus.every((at) => numbers.includes(at))) ?? matches.at(0);
  const answers = isGuess ? bestGuesses(situation, odds) : odds.safe;
  return {
    id: puzzleCode(situation),
    theme,
    rating: ratingOf(situation, theme, solution, answers.length),
    ...position,
    safe: odds.safe.map(named.pair),
    ...(isGuess && { best: answers.map(named.pair), odds: riskRows(position, odds) }),
    layout: grid.mines().map(toPair),
    pattern: {
      numbers: (match?.numbers ?? focus).map(named.pair),
      mines: match?.mines.map(named.pair) ?? [],
      cells: match?.cells.map(named.pair) ?? solution.cells,
    },
    solution,
  };
}

/** Spares the Ladder its search through the simpler kinds of proof, which is known to fail. */
function proofByCount({ grid, codes }: Situation, { safe, risk, exact }: Odds): Proof | undefined {
  const odds = exact ? risk : undefined;
  const ground = new Groundwork(readClues(specOf(grid), codes), [], odds);
  return proveByExhaustion(ground, safe, false, totalClue(specOf(grid), codes), odds);
}

/** The hidden cells of least risk. */
export function safestCells({ codes }: Situation, { risk }: Odds): number[] {
  const hidden = [...codes.keys()].filter((cell) => codes[cell] >= HIDDEN);
  const least = Math.min(...hidden.map((cell) => risk[cell]));
  return hidden.filter((cell) => risk[cell] < least + SAME_RISK);
}

/** In a puzzle that is served, the solver's choice is one of the safest. In a game it need not be. */
function bestGuesses(situation: Situation, odds: Odds): number[] {
  const { cell } = bestGuessOf(positionIn(situation));
  return [...new Set([...safestCells(situation, odds), cell])].sort((a, b) => a - b);
}

function riskRows({ width, rows }: Position, { risk }: Odds): (number | null)[][] {
  return rows.map((_, y) =>
    Array.from(risk.subarray(y * width, (y + 1) * width), (each) => (each >= 0 ? each : null)),
  );
}
