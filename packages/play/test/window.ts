import { Grid, parseCell, seededRandom, type BoardSpec } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { MemoryStore, type Store } from '@minesweeper/storage';
import { drawGrid } from '@minesweeper/testing';
import { beforeEach, onTestFinished } from 'vitest';
import { localCoach } from '../src/coach/solver-side.ts';
import {
  givenBoard,
  Session,
  type PlainAction,
  type SessionAction,
  type SessionOptions,
} from '../src/index.ts';

// A board that ranks has no seed, and its first click may win. This deals a test the same ones each time.
beforeEach(({ task }) => {
  const { random } = Math;
  const draw = seededRandom(task.name);
  Math.random = () => draw(2 ** 30) / 2 ** 30;
  return () => (Math.random = random);
});

export const TODAY = '2027-01-31';

/** The mine is at A1. C1 opens the four cells on the right, and then A2 wins. */
export const tiny = (repeat = true) =>
  givenBoard({ grid: drawGrid('m..', '...') }, 'board', { repeat });

export function seeded(seed: string, spec: BoardSpec = { width: 9, height: 9, mines: 10 }) {
  return { kind: 'random', spec, rules: { firstMove: 'opening', cascade: true }, seed } as const;
}

/** A Session as a test drives it. Several on one store are several windows. */
export async function openWindow(options: Partial<SessionOptions> = {}) {
  const store: Store = options.store ?? new MemoryStore();
  const time = { now: 0, date: `${TODAY}T12:00:00Z` };
  const session = await Session.open({
    coach: localCoach,
    // Each reading is later than the last, so that no two moves have the same time.
    clock: () => time.now++,
    today: () => new Date(time.date),
    ...options,
    store,
  });
  onTestFinished(() => session.close());
  const window = {
    session,
    store,
    time,
    get state() {
      return session.state;
    },
    /** A string is a plain action, or a cell to open. */
    async do(...actions: (SessionAction | PlainAction | string)[]) {
      for (const action of actions) {
        if (typeof action !== 'string') await session.dispatch(action);
        else if (action === 'yes' || action === 'no')
          await session.dispatch({ type: 'answer', yes: action === 'yes' });
        else if (/\d/.test(action))
          await session.dispatch({ type: 'open', cell: parseCell(action, session.state.scene) });
        else await session.dispatch({ type: action } as SessionAction);
      }
      return window;
    },
    said: () => session.state.notices.map(({ message }) => english(message)).join(' '),
    asked: () => session.state.question && english(session.state.question.message),
    title: () => english(session.state.title),
    async history() {
      const records = [];
      for await (const { record } of store.games()) records.push(record);
      return records;
    },
    /** The mines of the game in progress, as only the store knows them. */
    async grid() {
      const { width, height, mines } = (await store.saves())[0].game!;
      return Grid.fromMines(
        width,
        height,
        mines!.map(([x, y]) => ({ x, y })),
      );
    },
    async win() {
      const grid = await window.grid();
      for (let y = 0; y < grid.height; y++)
        for (let x = 0; x < grid.width; x++)
          if (!grid.isMine(x, y) && session.state.scene.lookAt(x, y) === 'hidden')
            await session.dispatch({ type: 'open', cell: { x, y } });
      return window;
    },
    async lose() {
      return window.do({ type: 'open', cell: (await window.grid()).mines()[0] });
    },
    /** Opens the marked start. */
    begin: () => window.do('open'),
    async reload() {
      await session.close();
      return (await openWindow({ store, coach: options.coach ?? localCoach })).do({
        type: 'restore',
        quiet: true,
      });
    },
  };
  return window;
}
