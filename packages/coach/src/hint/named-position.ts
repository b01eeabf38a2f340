import {
  cellName,
  cellOfIndex,
  FLAG,
  toPair,
  type BoardSpec,
  type CellPair,
} from '@minesweeper/core';
import type { List } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/phrases';
import { listed } from '../phrases.ts';

type Numbers = readonly { readonly at: number }[];

/** A position, with the names that sentences give its cells. Cells are row-major indices. */
export class NamedPosition {
  readonly spec: BoardSpec;
  readonly codes: Uint8Array;

  constructor(spec: BoardSpec, codes: Uint8Array) {
    this.spec = spec;
    this.codes = codes;
  }

  readonly isFlag = (cell: number): boolean => this.codes[cell] === FLAG;

  readonly name = (cell: number): string => cellName(cellOfIndex(cell, this.spec.width));

  readonly pair = (cell: number): CellPair => toPair(cellOfIndex(cell, this.spec.width));

  /** The values for "the 2 at C4". */
  number(at: number): { digit: number; at: string } {
    return { digit: this.codes[at], at: this.name(at) };
  }

  /** `B5, C5 and D5`, in reading order. */
  names(cells: readonly number[], join?: List['join']): List {
    return listed(cells.toSorted((a, b) => a - b).map(this.name), join);
  }

  /** The values for "B5 and C5 are safe". */
  cells(cells: readonly number[], join?: List['join']): { cells: List; count: number } {
    return { cells: this.names(cells, join), count: cells.length };
  }

  /** `the 1 at A1 and the 2 at B1` */
  numbers(clues: Numbers, most?: number): List {
    return listed(
      clues.map(({ at }) => text.number(this.number(at))),
      'and',
      most,
    );
  }

  /** As `numbers`, to begin a sentence. */
  leadingNumbers(clues: Numbers): List {
    return listed(
      clues.map(({ at }, i) => (i > 0 ? text.number : text.firstNumber)(this.number(at))),
    );
  }
}
