// The answers that one board needs. A worker with only these has no reviews, insights or bots.
import {
  counterExample,
  examineOrConflict,
  hintFor,
  nextPuzzle,
  noGuessGrid,
  puzzleByCode,
} from '@minesweeper/coach';
import { toPair, type CellPair, type NoGuessRequest, type Position } from '@minesweeper/core';
import { analyse } from '@minesweeper/solver';

export type OnProgress = (fraction: number) => void;

export const boardAnswers = {
  hint: (position: Position) => hintFor(position),
  // No effort, since odds need no search for the best guess.
  odds: (position: Position) => analyse(position, { effort: 0 }),
  analysis: (position: Position) => examineOrConflict(position),
  noGuess: (request: NoGuessRequest, onProgress: OnProgress) =>
    noGuessGrid(request, onProgress).grid.mines().map(toPair),
  puzzle: nextPuzzle,
  puzzleByCode: ({ code, orientation }: { code: string; orientation?: number }) =>
    puzzleByCode(code, orientation),
  counterExample: ({ code, cell }: { code: string; cell: CellPair }) => counterExample(code, cell),
};
