import { SORT_KEYS } from '@minesweeper/scores';
import { MemoryStore } from '@minesweeper/storage';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { fixed, KEY, random, sitDown, type Desk, type DeskOptions } from './desk.ts';

const { down, right, escape } = KEY;
/** Too crowded for the first open to win, and with no seed, so that its games rank. */
const ranked = random({ size: { width: 8, height: 8 }, mines: 25 });

async function after(
  games: [name: string, outcome: 'won' | 'lost', timeMs: number][],
  options?: DeskOptions,
) {
  const desk = await sitDown({ boards: ranked, ...options });
  for (const [name, outcome, timeMs] of games) {
    await desk.session.dispatch({ type: 'new' });
    await desk.session.dispatch({ type: 'switch-player', name });
    await desk.finish(outcome, timeMs);
  }
  return desk;
}

const threeGames = (options?: DeskOptions) =>
  after(
    [
      ['Ann', 'won', 3000],
      ['Bob', 'lost', 1000],
      ['Ann', 'won', 2000],
    ],
    options,
  );
const playersOf = async ({ store }: Desk) =>
  (await store.players()).map(({ name, games }) => `${name} ${games}`);

describe('the archive', () => {
  it('sorts and filters, and opens a review and its figures', async () => {
    const desk = await threeGames();
    await desk.pick('All games');
    expect(desk.screen.text).toMatch(/won 2.00 s Ann .* lost 1.00 s Bob .* won 3.00 s Ann/);
    await desk.send('f', right.repeat(SORT_KEYS.indexOf('timeMs')), down.repeat(3), right, '\r');
    expect(desk.screen.text).toMatch(/Games: 2\. .* 3.00 s Ann .* 2.00 s Ann/);
    await desk.send('\r');
    await desk.sees('Review: 8x8/25, Ann');
    await desk.send('f');
    expect(desk.screen.text).toMatch(/Time 3.00 s .* For speed players .* RQP \d/);
  });

  it('refuses a day that does not exist, and filters by one that does', async () => {
    const desk = await threeGames();
    await desk.pick('All games');
    await desk.send('f', down.repeat(6), '2027-02-30', '\r');
    expect(desk.screen.text).toContain('"2027-02-30"');
    await desk.send(KEY.backspace.repeat(2), '20', '\r');
    expect(desk.screen.text).toContain('No game fits these filters.');
  });

  it('pages through many games', async () => {
    const desk = await after(Array.from({ length: 19 }, (_, i) => ['', 'lost', 1000 * (i + 1)]));
    await desk.pick('All games');
    await desk.send(right, right);
    expect(desk.screen.text).toMatch(/Page 2 of 2.* lost 2.00 s .* lost 1.00 s/);
  });

  it('deletes a game only after a yes, which a second Enter is not', async () => {
    const desk = await threeGames();
    await desk.pick('All games');
    await desk.send(down, 'x');
    expect(desk.screen.text).toContain('Delete this game (8x8/25, lost, 1.00 s)?');
    await desk.send('\r');
    expect(await playersOf(desk)).toEqual(['Ann 2', 'Bob 1']);
    await desk.send('x', 'y');
    expect(await playersOf(desk)).toEqual(['Ann 2']);
    expect(desk.screen.text).not.toContain('Bob');
  });

  it('saves the game that has the focus as a replay', async () => {
    const saved: unknown[] = [];
    const desk = await threeGames({
      saveReplay: async ({ player }, file) => (saved.push(player, file), []),
    });
    await desk.pick('All games');
    await desk.send(down, 'v', 'b.evf', '\r');
    expect(saved).toEqual(['Bob', 'b.evf']);
  });

  it('charts the player’s wins', async () => {
    const desk = await threeGames();
    await desk.pick('Charts');
    expect(desk.screen.text).toMatch(/2 personal bests, from 3.00 s to 2.00 s. ┃ 3.00 s │•/);
  });
});

describe('players', () => {
  it('can be switched, merged and deleted, each after a question', async () => {
    const desk = await threeGames();
    await desk.pick('Players');
    await desk.send(down, '\r', 'y');
    expect(desk.screen.text).toContain('Bob, 1 game (playing now)');
    await desk.send('e', 'Ann', '\r');
    expect(desk.screen.text).toContain('Merge the 1 game of Bob into those of Ann?');
    await desk.send('y');
    expect([await playersOf(desk), desk.state.player]).toEqual([['Ann 3'], 'Ann']);
    await desk.send(KEY.up, 'x', 'n');
    expect(await playersOf(desk)).toEqual(['Ann 3']);
    await desk.send('x', 'y');
    expect(await playersOf(desk)).toEqual([]);
  });

  it('give a win the name that is typed after it, but not that of the next player', async () => {
    const desk = await after([['', 'won', 1000]]);
    await desk.pick('Players');
    await desk.send(down, '\r', 'Bob', '\r', 'y', escape, escape);
    expect(await playersOf(desk)).toEqual([' 1']);
    const named = await after([['', 'won', 1000]]);
    await named.send('t', 'Яна', '\r');
    expect(await playersOf(named)).toEqual(['Яна 1']);
  });
});

it('offers the unfinished game of another window, and keeps its own on offer', async () => {
  const store = new MemoryStore();
  const other = await sitDown({ store, boards: fixed(drawGrid('m..', '...')) });
  await other.open('C1');
  await other.leave();
  const desk = await sitDown({ store, boards: ranked });
  await desk.send(' ');
  await desk.pick('Unfinished games');
  expect(desk.screen.text).toMatch(/8x8\/25: .* 3x2\/1: /);
  await desk.send(down, '\r', 'p');
  expect(desk.board()).toEqual(['*10', '*10']);
  expect(await store.saves()).toHaveLength(2);
});

it('leads from a piece of advice to its position and to its lesson', async () => {
  const desk = await after(Array(24).fill(['', 'lost', 1000]), { boards: random({}, 'advice') });
  await desk.pick('Insights');
  await desk.sees('What costs you most');
  await desk.clickOn('Show the position');
  await desk.sees(/Review: Beginner .* Move 2 of 2/);
  await desk.send(escape, down, '\r');
  expect(desk.screen.text).toContain('One number at a time');
});
