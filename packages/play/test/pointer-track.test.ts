import { figuresOf, seededRandom, type GameRecord, type MouseKind } from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { parseRecord, writeRecord } from '@minesweeper/formats/record';
import { convert } from '@minesweeper/formats/write';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { givenBoard, tryAgain, type SessionAction } from '../src/index.ts';
import { openWindow, seeded } from './window.ts';

const field = () => givenBoard({ grid: drawGrid('m...m', '.....', '...m.', '.....') }, 'board');
const to = (x: number, y: number): SessionAction => ({ type: 'pointer', at: { x, y } });
const mouse = (x: number, y: number, ...kinds: MouseKind[]): SessionAction[] => [
  to(x, y),
  ...kinds.map(
    (kind) => ({ type: 'mouse', kind, cell: { x: Math.floor(x), y: Math.floor(y) } }) as const,
  ),
];
const click = (x: number, y: number) => mouse(x, y, 'lc', 'lr');

/** Both replay formats give the game back, and the answer is what they could not hold of its events. */
function expectReplays(record: GameRecord): string[] {
  expect(parseRecord(JSON.parse(writeRecord(record)))).toEqual(record);
  return (['evf', 'rawvf'] as const).flatMap((format) => {
    const { bytes, losses } = convert({ record }, format);
    const { moves, clicks, outcome, timeMs } = record;
    const read = readReplay(bytes).record;
    expect(read).toMatchObject({ moves, clicks, outcome, timeMs });
    expect(figuresOf(read).path).toBeCloseTo(figuresOf(record).path!);
    return losses.filter((loss) => /press|click|time/.test(loss));
  });
}

describe('the pointer track', () => {
  it('gives the distance travelled from the first open, and leaves out a pause', async () => {
    const window = await openWindow({ boards: field() });
    const wait = () => (window.time.now += 100);
    await window.do(to(4.5, 0.5), ...click(0.5, 3.5));
    for (const action of [to(3.5, 3.5), 'pause', to(0, 0), 'pause', to(3.5, 0.5)]) {
      wait();
      await window.do(action);
    }
    wait();
    await window.do(...click(0.5, 0.5));
    // Three cells right, three up and three left, at 16 pixels each.
    expect(figuresOf(window.state.ending!.record!).path).toBe(144);
  });

  it('is left out of a game that was played by keys, and tells no listener', async () => {
    const window = await openWindow({ boards: field() });
    await window.do('A4');
    let heard = 0;
    window.session.subscribe(() => heard++);
    await window.do(to(2.5, 2.5), to(3.5, 2.5));
    expect(heard).toBe(0);
    await window.do('A1');
    expect(window.state.ending!.record!.pointer).toBeUndefined();
  });

  it('stays small in a game of an hour', async () => {
    const window = await openWindow({ boards: field() });
    await window.do(...click(0.5, 3.5));
    for (let step = 0; step < 72_000; step++) {
      window.time.now += 50;
      await window.do(to((step % 50) / 10, 1));
    }
    await window.do(...click(0.5, 0.5));
    expect(writeRecord(window.state.ending!.record!).length).toBeLessThan(200_000);
  });

  it('begins afresh when a game is tried again from a move', async () => {
    const window = await openWindow({ boards: field() });
    await window.do(...click(0.5, 3.5), ...click(2.5, 0.5), ...click(0.5, 0.5));
    await window.do({ type: 'enter', mode: tryAgain(window.state.ending!.record!, 1) });
    await window.do(...click(4.5, 0.5));
    expect(expectReplays(window.state.ending!.record!)).toEqual([]);
  });

  it.each([false, true])('exports any mix of input as the same game (undo: %s)', async (undoes) => {
    for (let seed = 0; seed < 25; seed++) {
      const below = seededRandom(`track ${seed}`);
      let window = await openWindow({ boards: seeded(`board ${seed}`) });
      await window.do(...click(4.2, 4.7));
      const grid = await window.grid();
      for (let step = 0; step < 40 && !window.state.ending; step++) {
        const cell = { x: below(9), y: below(9) };
        const [x, y] = [cell.x + below(16) / 16, cell.y + below(16) / 16];
        const isMine = grid.isMine(cell.x, cell.y);
        const byKey = { type: isMine ? 'flag' : 'open', cell } as const;
        const inputs = [
          isMine ? mouse(x, y, 'rc', 'rr') : click(x, y),
          mouse(x, y, 'lc', 'rc', 'lr', 'rr'),
          mouse(x, y, 'mc', 'mr'),
          [byKey],
          [to(x, y), byKey],
          [to(x - 9, y), to(x, y)],
          [...mouse(x, y, 'lc'), 'pause', 'pause'],
          [...mouse(x, y, isMine ? 'rc' : 'mc'), 'release'],
          undoes && (await window.store.saves())[0].game!.moves.length > 1 ? ['undo'] : [],
        ];
        window.time.now += 1 + below(400);
        await window.do(...inputs[below(inputs.length)]);
        if (below(15) === 0 && !window.state.ending)
          window = await (await window.reload()).do('resume');
      }
      if (!window.state.ending) await (seed % 2 ? window.win() : window.do('new', 'yes'));
      const [record] = await window.history();
      if (!undoes) expect(expectReplays(record)).toEqual([]);
      else {
        const { moves, clicks, outcome, timeMs } = record;
        const read = readReplay(convert({ record }, 'evf').bytes).record;
        expect(read).toMatchObject({ moves, clicks, outcome, timeMs });
        expect(read.pointer!.steps.length).toBeGreaterThan(record.pointer!.steps.length / 2);
      }
    }
  });
});
