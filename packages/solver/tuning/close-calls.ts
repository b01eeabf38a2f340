// Plays games, and wherever the look-ahead meets a close call, plays each of its rivals out on the
// same layouts. Most branches soon meet again, so the difference between two results has little noise.
import { seededRandom, type BoardSpec } from '@minesweeper/core';
import type { Field } from '../src/knowledge/field.ts';
import { OPEN } from '../src/knowledge/states.ts';
import { PlayOuts } from '../src/win-chance/play-outs.ts';

export interface Rival {
  readonly cell: number;
  /** For each layout: the chance to win that the play-out came to, and the number that the cell showed. */
  readonly results: readonly number[];
  readonly numbers: readonly number[];
}

export interface CloseCall {
  readonly spec: BoardSpec;
  readonly rows: readonly string[];
  readonly rivals: readonly Rival[];
}

/** Games start on the diagonal, this far from the corner, which is 0 under the classic rules. */
export interface Board {
  readonly spec: BoardSpec;
  readonly inset: number;
}

const LAYOUTS = 4;
/** A little above the default, so that more calls count as close. */
const GAME_EFFORT = 1.25;
const PLAY_OUT_EFFORT = 0.12;

export function closeCallsIn({ spec, inset }: Board, games: number, seed: string): CloseCall[] {
  const player = new PlayOuts(spec, GAME_EFFORT);
  const judge = new PlayOuts(spec, PLAY_OUT_EFFORT);
  const random = seededRandom(seed);
  const first = player.field.cellAt(inset, inset);
  // The modern rules promise a 0, and the classic ones only a safe cell.
  const start = Array.from({ length: spec.height }, (_, y) =>
    (y === inset && inset > 0 ? '0'.padStart(inset + 1, '*') : '').padEnd(spec.width, '*'),
  );
  const firstSafety = inset > 0 ? 1 : 1 - spec.mines / (spec.width * spec.height);
  const calls: CloseCall[] = [];

  const playOut = (rows: readonly string[], cell: number): Rival => {
    const results: number[] = [];
    const numbers: number[] = [];
    for (let layout = 0; layout < LAYOUTS; layout++) {
      results.push(judge.play(rows, [cell], `${seed} ${calls.length} ${layout}`, Infinity).chance);
      numbers.push(judge.field.shown[cell]);
    }
    return { cell, results, numbers };
  };
  for (let game = 0; game < games; game++) {
    player.play(start, [first], `${seed} game ${game}`, Infinity, (guess, chanceSoFar) => {
      const { rivals = [], unavoidable } = guess;
      // A play-out never dies, so a guess is kept only as often as a real game lives to see it.
      if (rivals.length < 2 || unavoidable || random(1000) >= (1000 * chanceSoFar) / firstSafety)
        return;
      const rows = rowsOf(player.field);
      calls.push({ spec, rows, rivals: rivals.map((cell) => playOut(rows, cell)) });
    });
  }
  return calls;
}

function rowsOf(field: Field): string[] {
  const glyph = (cell: number): string | number =>
    field.state[cell] === OPEN ? field.shown[cell] : '*';
  return Array.from({ length: field.spec.height }, (_, y) =>
    Array.from({ length: field.spec.width }, (_, x) => glyph(field.cellAt(x, y))).join(''),
  );
}
