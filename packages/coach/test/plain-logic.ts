// Slow, plain deduction that shares no code with the solver or the coach, to check them against.
import {
  neighboursOf,
  type Cell,
  type CellPair,
  type Grade,
  type Grid,
  type Position,
} from '@minesweeper/core';

interface Rule {
  readonly cells: number[];
  readonly need: number;
}

/** Each decided cell's index, with 1 for a mine. */
type Decided = Map<number, number>;

function without(rules: Rule[], decided: Decided): Rule[] {
  return rules
    .map(({ cells, need }) => ({
      cells: cells.filter((cell) => !decided.has(cell)),
      need: need - cells.filter((cell) => decided.get(cell) === 1).length,
    }))
    .filter(({ cells }) => cells.length > 0);
}

function bySingles(rules: Rule[]): Decided {
  const sure = rules.filter(({ cells, need }) => need === 0 || need === cells.length);
  return new Map(sure.flatMap(({ cells, need }) => cells.map((cell) => [cell, Math.sign(need)])));
}

const overlap = (a: Rule, b: Rule) => a.cells.some((cell) => b.cells.includes(cell));

function groupsOf(rules: Rule[]): Rule[][] {
  const left = new Set(rules);
  return Array.from(left, (seed) => {
    const group = [seed];
    left.delete(seed);
    for (const rule of group) {
      for (const other of left) if (overlap(rule, other) && left.delete(other)) group.push(other);
    }
    return group;
  });
}

/** Lists every layout. For each mine count: the values that each cell takes, as bits 1 and 2. */
function enumerate(group: Rule[]) {
  const cells = [...new Set(group.flatMap((rule) => rule.cells))];
  const tallies = group.map((rule) => ({ rule, need: rule.need, room: rule.cells.length }));
  const touching = cells.map((cell) => tallies.filter(({ rule }) => rule.cells.includes(cell)));
  const seen = new Map<number, number[]>();
  const values = cells.map(() => 0);
  const place = (i: number, mines: number) => {
    if (i === cells.length) {
      const bits = seen.get(mines) ?? cells.map(() => 0);
      values.forEach((value, j) => (bits[j] |= 1 << value));
      seen.set(mines, bits);
      return;
    }
    for (const value of [0, 1]) {
      values[i] = value;
      for (const tally of touching[i])
        [tally.need, tally.room] = [tally.need - value, tally.room - 1];
      if (touching[i].every(({ need, room }) => need >= 0 && need <= room))
        place(i + 1, mines + value);
      for (const tally of touching[i])
        [tally.need, tally.room] = [tally.need + value, tally.room + 1];
    }
  };
  place(0, 0);
  return { cells, seen };
}

function byListing(rules: Rule[], total?: Rule): Decided {
  const parts = groupsOf(rules).map(enumerate);
  const free =
    total?.cells.filter((cell) => !parts.some(({ cells }) => cells.includes(cell))) ?? [];
  const counts = Array.from({ length: free.length + 1 }, (_, k) => k);
  const bitsOf = (k: number) => free.map(() => (k < free.length ? 1 : 0) | (k > 0 ? 2 : 0));
  parts.push({ cells: free, seen: new Map(counts.map((k) => [k, bitsOf(k)])) });

  const decided: Decided = new Map();
  for (const part of parts) {
    let sums = new Set([0]);
    for (const { seen } of total ? parts.filter((other) => other !== part) : []) {
      sums = new Set([...sums].flatMap((sum) => [...seen.keys()].map((k) => sum + k)));
    }
    const fitting = [...part.seen].filter(([k]) => !total || sums.has(total.need - k));
    part.cells.forEach((cell, i) => {
      const bits = fitting.reduce((all, [, each]) => all | each[i], 0);
      if (bits !== 3) decided.set(cell, bits >> 1);
    });
  }
  return decided;
}

/** All that these numbers of a position prove, with or without its mine total. */
export function provenBy(
  position: Position,
  numbers: readonly CellPair[],
  withTotal: boolean,
): Decided {
  const { width, rows, mines } = position;
  const glyphs = rows.join('');
  const isHidden = (cell: number) => '*F'.includes(glyphs[cell]);
  let rules = numbers.map(([x, y]) => ({
    cells: neighboursOf(position, x, y)
      .map((cell) => cell.y * width + cell.x)
      .filter(isHidden),
    need: Number(rows[y][x]),
  }));
  const decided: Decided = new Map();
  for (let found = bySingles(rules); found.size > 0; found = bySingles(rules)) {
    found.forEach((value, cell) => decided.set(cell, value));
    rules = without(rules, found);
  }
  const total = withTotal
    ? without(
        [{ cells: [...Array(glyphs.length).keys()].filter(isHidden), need: mines }],
        decided,
      )[0]
    : undefined;
  return new Map([...decided, ...byListing(without(rules, decided), total)]);
}

export function numbersOf({ rows }: Position): CellPair[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((glyph, x): CellPair[] => (/\d/.test(glyph) ? [[x, y]] : [])),
  );
}

/** The hardest reasoning that a grid needs from `first`; undefined if it needs a guess. */
export function gradeOf(grid: Grid, first: Cell): Grade | undefined {
  const { width, height, mineCount } = grid;
  const all = { cells: [...Array(width * height).keys()], need: mineCount };
  const decided: Decided = new Map();
  let rules: Rule[] = [];
  let grade: Grade = 'easy';
  let safeLeft = width * height - mineCount;
  for (let found: Decided = new Map([[first.y * width + first.x, 0]]); found.size > 0;) {
    for (const [cell, value] of found) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      if (value !== Number(grid.isMine(x, y))) throw new Error('The checker went wrong.');
      decided.set(cell, value);
      if (value === 1) continue;
      safeLeft--;
      rules.push({
        cells: neighboursOf(grid, x, y).map((each) => each.y * width + each.x),
        need: grid.numberAt(x, y),
      });
    }
    if (safeLeft === 0) return grade;
    rules = without(rules, decided);
    found = bySingles(rules);
    if (found.size > 0) continue;
    if (grade === 'easy') grade = 'medium';
    for (const [i, a] of rules.entries()) {
      for (const b of rules.slice(0, i))
        if (found.size === 0 && overlap(a, b)) found = byListing([a, b]);
    }
    if (found.size > 0) continue;
    grade = 'hard';
    found = byListing(rules, without([all], decided)[0]);
  }
  return undefined;
}
