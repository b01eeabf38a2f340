import { parseCell } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { onTestFinished } from 'vitest';
import {
  HumanPlayer,
  layoutPlan,
  MemoryStore,
  Session,
  type SessionOptions,
} from '../src/index.ts';

export class Unseen extends HumanPlayer {
  protected draw() {}

  rows() {
    const glyphs = {
      hidden: '*',
      pressed: '_',
      flag: 'F',
      mine: 'm',
      exploded: 'm',
      'wrong-flag': 'X',
      covered: '#',
    };
    return this.view.toPosition().rows.map((row, y) =>
      [...row]
        .map((_, x) => this.lookAt(x, y))
        .map((look) => (typeof look === 'number' ? look : glyphs[look]))
        .join(''),
    );
  }
}

/** Mines at A1 and C3. */
export const grid = drawGrid('m...', '....', '..m.', '....');

/** A Session on that grid, without cascade, with a clock that only the test moves. */
export function sit(options: Partial<SessionOptions> = {}) {
  const player = new Unseen();
  const time = { now: 0 };
  const store = options.store ?? new MemoryStore();
  const session = new Session({
    plan: layoutPlan({ grid }, 'board', { repeat: true, choice: { cascade: false } }),
    coach: { ask: () => Promise.reject(new Error('No coach here.')) },
    clock: () => time.now,
    ...options,
    store,
    player,
  });
  onTestFinished(() => session.close());
  const open = async (...names: string[]) => {
    for (const name of names) await player.open(parseCell(name, player));
    await session.settled();
  };
  /** Opens every safe cell, `stepMs` apart. */
  const clear = async (stepMs = 0) => {
    for (const cell of player.view.cells()) {
      const isMine = session.round.record().mines?.some(([x, y]) => x === cell.x && y === cell.y);
      if (isMine || player.view.cellAt(cell.x, cell.y) !== 'hidden') continue;
      time.now += stepMs;
      await player.open(cell);
    }
    await session.settled();
  };
  const history = async () => {
    await session.settled();
    const records = [];
    for await (const record of store.records()) records.push(record);
    return records;
  };
  const said = () => session.table.notices.shown.map(({ text }) => text).join(' ');
  return { session, player, store, time, open, clear, history, said };
}
