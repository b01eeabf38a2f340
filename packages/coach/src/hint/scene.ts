import {
  cellName,
  cellOfIndex,
  FLAG,
  toPair,
  type BoardSpec,
  type CellPair,
} from '@minesweeper/core';
import { listed } from '../phrases.ts';

/** A position as a hint speaks of it. Cells are row-major indices. */
export class Scene {
  readonly spec: BoardSpec;
  readonly codes: Uint8Array;

  constructor(spec: BoardSpec, codes: Uint8Array) {
    this.spec = spec;
    this.codes = codes;
  }

  readonly isFlag = (cell: number): boolean => this.codes[cell] === FLAG;

  readonly name = (cell: number): string => cellName(cellOfIndex(cell, this.spec.width));

  readonly pair = (cell: number): CellPair => toPair(cellOfIndex(cell, this.spec.width));

  /** `the 2 at C4` */
  readonly number = (at: number): string => `the ${this.codes[at]} at ${this.name(at)}`;

  /** `B5, C5 and D5`, in reading order. */
  names(cells: readonly number[], joiner?: 'and' | 'or'): string {
    return listed(cells.toSorted((a, b) => a - b).map(this.name), joiner);
  }

  numbers(clues: readonly { readonly at: number }[], most?: number): string {
    return listed(
      clues.map(({ at }) => this.number(at)),
      'and',
      most,
    );
  }

  /** `A5 is safe`, `A5 and A6 are mines` */
  verdict(cells: readonly number[], mine: boolean): string {
    const many = cells.length > 1;
    return `${this.names(cells)} ${many ? 'are' : 'is'} ${mine ? (many ? 'mines' : 'a mine') : 'safe'}`;
  }
}
