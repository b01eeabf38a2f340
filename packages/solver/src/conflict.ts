import { cellName, fromPair, MinesweeperError, type CellPair } from '@minesweeper/core';
import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/solver';
import { Counter } from './counting/counter.ts';
import { Field } from './knowledge/field.ts';
import { OPEN, SAFE } from './knowledge/states.ts';

const MAX_NAMED = 8;

/** No layout of mines fits a position. */
export class ImpossiblePositionError extends MinesweeperError {
  /** Numbers that cannot all be right. None can be left out, unless the budget ran out. */
  readonly numbers: readonly CellPair[];
  /** Whether they conflict only with the board's number of mines. */
  readonly byMineCount: boolean;

  constructor(reason: Message | string, numbers: readonly CellPair[], byMineCount: boolean) {
    super('impossible', reason);
    this.numbers = numbers;
    this.byMineCount = byMineCount;
  }
}

/** Narrows a field that has no layout down to the numbers that are to blame. */
export function explainConflict(source: Field, budget: number): ImpossiblePositionError {
  const open = source.cellsThatAre(OPEN);
  const field = new Field(source.spec);
  const counter = new Counter(field);
  field.reset();
  for (const cell of open) field.decide(cell, SAFE);
  field.settle();
  const blank = field.trail.length;

  const conflicts = (numbers: readonly number[], withTotal: boolean): boolean => {
    field.undo(blank);
    counter.steps += numbers.length;
    for (const cell of numbers) field.open(cell, source.shown[cell]);
    if (!field.settle()) return true;
    const fits = counter.countOrEstimate(budget);
    return withTotal || !counter.exact ? !fits : !counter.numbersAgree();
  };

  const suspects = open.filter((cell) => source.shown[cell] + field.unknownAround[cell] > 0);
  const byMineCount = !conflicts(suspects, false);
  const blamed = narrow(
    field,
    suspects,
    (numbers) => conflicts(numbers, byMineCount),
    () => counter.steps < 8 * budget,
  ).sort((a, b) => a - b);

  const pairs = blamed.map((cell): CellPair => [field.xOf(cell), field.yOf(cell)]);
  const names = blamed
    .slice(0, MAX_NAMED)
    .map((cell, i) =>
      text.numberAt({ number: source.shown[cell], cell: cellName(fromPair(pairs[i])) }),
    );
  if (blamed.length > MAX_NAMED) names.push(text.moreNumbers({ count: blamed.length - MAX_NAMED }));
  const { width, height, mines } = source.spec;
  const numbers = listOf(names);
  const reason = !byMineCount
    ? text.numbersConflict({ numbers, count: blamed.length })
    : blamed.length > 0
      ? text.totalConflicts({ numbers, mines })
      : text.tooFewHidden({ mines, hidden: width * height - open.length });
  return new ImpossiblePositionError(reason, pairs, byMineCount);
}

/** Bisects for the suspect that completes a conflict, keeps it, and goes on with those before it. */
function narrow(
  field: Field,
  suspects: number[],
  conflicts: (numbers: readonly number[]) => boolean,
  mayGoOn: () => boolean,
): number[] {
  const blamed: number[] = [];
  while (suspects.length > 0 && !conflicts(blamed)) {
    let tooFew = 0;
    while (suspects.length - tooFew > 1) {
      if (!mayGoOn()) return [...blamed, ...suspects];
      const half = (tooFew + suspects.length) >> 1;
      if (conflicts([...blamed, ...suspects.slice(0, half)])) suspects.length = half;
      else tooFew = half;
    }
    const found = suspects.pop() as number;
    const distance = (cell: number): number =>
      Math.abs(field.xOf(cell) - field.xOf(found)) + Math.abs(field.yOf(cell) - field.yOf(found));
    if (blamed.push(found) === 1) suspects.sort((a, b) => distance(a) - distance(b));
  }
  return blamed;
}
