import { cellOfIndex, HIDDEN, seededRandom, toPair, type CellPair } from '@minesweeper/core';
import { puzzleOf, type Puzzle } from '../puzzles/puzzle.ts';
import { smallMoments } from '../puzzles/real-play.ts';
import { around, withFlags } from '../puzzles/situation.ts';

export interface ClickDrillRequest {
  readonly seed: string;
  /** Whether flags and a chord take fewer clicks than opening the cells one by one, or more. */
  readonly chordPays: boolean;
}

/** The safe neighbours of one number, to be opened in as few clicks as that number allows. */
export interface ClickDrill {
  readonly puzzle: Puzzle;
  readonly number: CellPair;
  /** The mines that a chord on the number would need flagged. */
  readonly mines: readonly CellPair[];
  readonly targets: readonly CellPair[];
}

export function clickDrill({ seed, chordPays }: ClickDrillRequest): ClickDrill {
  const random = seededRandom(`drill:${seed}`);
  const moments = smallMoments(`drill:${seed}`);
  for (;;) {
    const { situation, known, easy } = moments.next().value;
    const { grid, codes } = situation;
    if (easy.length < 2) continue;
    const pair = (cell: number): CellPair => toPair(cellOfIndex(cell, grid.width));
    const drills = [...codes.keys()].flatMap((number) => {
      const hidden =
        codes[number] < HIDDEN ? around(grid, number).filter((at) => codes[at] >= HIDDEN) : [];
      const mines = hidden.filter((cell) => known.has(cell));
      const targets = hidden.filter((cell) => !known.has(cell));
      // A 0 among the targets would open the others for nothing.
      const isPlain = targets.every((cell) => grid.numberAtIndex(cell) > 0);
      const saved = targets.length - (mines.length + 1);
      const teaches = targets.length > 1 && (chordPays ? saved > 0 : saved < 0);
      return mines.length === codes[number] && isPlain && teaches ? { number, mines, targets } : [];
    });
    if (drills.length === 0) continue;
    const { number, mines, targets } = drills[random(drills.length)];
    const puzzle = puzzleOf(withFlags(situation, []));
    return { puzzle, number: pair(number), mines: mines.map(pair), targets: targets.map(pair) };
  }
}
