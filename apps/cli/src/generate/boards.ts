import { randomBytes } from 'node:crypto';
import {
  askedRules,
  cellsToKeepClear,
  centreOf,
  chooseBoard,
  MinesweeperError,
  parseCell,
  RandomGridGenerator,
  reasonOf,
  sameCell,
  type Cell,
  type Grade,
  type Size,
} from '@minesweeper/core';
import type { Layout } from '@minesweeper/formats';
import * as text from '@minesweeper/messages/tools';
import { choiceOf, givenLayout, type BoardFlags } from '../shell/board-options.ts';

export interface GenerateFlags extends BoardFlags {
  readonly count: number;
  readonly start?: string;
}

export interface Dealt extends Layout {
  readonly grade?: Grade;
  readonly seed?: string;
  readonly index?: number;
}

/** The boards that the flags ask for, dealt one at a time. `onProgress` counts boards. */
export async function boardsOf(
  flags: GenerateFlags,
  onProgress: (done: number) => void,
): Promise<Iterable<Dealt>> {
  const layout = await givenLayout(flags);
  if (layout) return [await given(layout, flags)];

  const { spec, rules } = chooseBoard(choiceOf(flags));
  const start = startOf(flags, spec) ?? centreOf(spec);
  const seed = flags.seed ?? randomBytes(8).toString('hex');
  const generator = new RandomGridGenerator(spec, seed);
  const keepClear = cellsToKeepClear(spec, rules.firstMove, start);
  const coach = rules.noGuess ? await import('@minesweeper/coach') : undefined;
  return (function* deal(): Generator<Dealt> {
    for (let index = 0; index < flags.count; index++) {
      onProgress(index);
      const request = { spec, seed, index, first: start, grade: rules.grade };
      const found = coach?.noGuessGrid(request, (part) => onProgress(index + part));
      yield {
        ...(found ?? { grid: generator.gridAt(index, keepClear) }),
        start,
        rules,
        seed,
        index,
      };
    }
  })();
}

async function given(
  { grid, start: marked, rules: own }: Layout,
  flags: GenerateFlags,
): Promise<Dealt> {
  const start = startOf(flags, grid) ?? marked;
  // What the rules promise, an opening or no guess, holds only from the cell that they came with.
  const kept =
    start === marked || sameCell(start, marked)
      ? own
      : own && { ...own, firstMove: 'any' as const, noGuess: undefined, grade: undefined };
  const { cascade } = askedRules(choiceOf(flags));
  const rules = cascade === undefined ? kept : { firstMove: 'any' as const, ...kept, cascade };
  if (!start || !rules?.noGuess) return { grid, start, rules };
  const { gradeOf } = await import('@minesweeper/coach');
  return { grid, start, rules, grade: gradeOf(grid, start) };
}

function startOf({ start }: GenerateFlags, size: Size): Cell | undefined {
  try {
    return start === undefined ? undefined : parseCell(start, size);
  } catch (error) {
    throw new MinesweeperError('bad-option', text.badStart({ reason: reasonOf(error) }));
  }
}
