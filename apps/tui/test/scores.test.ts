import { fromPair, MinesweeperError } from '@minesweeper/core';
import { duel } from '@minesweeper/play';
import { MemoryStore } from '@minesweeper/storage';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { fixed, KEY, keysTo, paste, random, sitDown } from './desk.ts';

const { down, escape } = KEY;
/** Too crowded for the first open to win, and with no seed, so that its games rank. */
const ranked = random({ size: { width: 8, height: 8 }, mines: 25 });

describe('scores', () => {
  it('announce a record, and show tables, statistics and progress', async () => {
    const desk = await sitDown({ boards: ranked, name: 'Ada' });
    for (const timeMs of [3000, 2000, 1000]) {
      await desk.send('n');
      await desk.finish('won', timeMs);
    }
    expect(desk.screen.text).toContain('New record: #1 by time');
    await desk.send('s');
    const { text } = desk.screen;
    expect(text).toContain('3 games, 3 won (100%). Winning streak 3');
    expect(text).toContain('█▅▁');
    expect(text).toMatch(
      /Best times .* 1 Ada 1.00 s .* 2 Ada 2.00 s .* 3 Ada 3.00 s .* Fewest clicks/,
    );
    await desk.send(`${down}\r`);
    await desk.sees(/Review: 8x8\/25, Ada .* Time +\d/);
    await desk.send('G');
    expect(desk.screen.text).toContain('Time 2.0');
    await desk.send(escape);
    expect(desk.screen.text).toContain('Best times');
  });

  it('keep saying that a game cannot be saved, and play goes on', async () => {
    const store = new MemoryStore();
    store.save = store.discard = () =>
      Promise.reject(new MinesweeperError('storage', 'The disk is full.'));
    const desk = await sitDown({ store, boards: fixed(drawGrid('m..', '...')) });
    await desk.open('C1');
    expect(desk.screen.text).toContain('The disk is full.');
    await desk.open('A2');
    expect(desk.screen.text).toContain('You won');
    expect(desk.screen.text).toContain('full');
  });
});

it('resumes a game, paused, with its flags, time and clicks; but not a finished one', async () => {
  const first = await sitDown({ boards: ranked });
  await first.send(' ');
  first.clock.ms += 3000;
  await first.send(`${keysTo(fromPair((await first.record()).mines![0]))}f`);
  const board = first.board();
  await first.leave();

  const second = await sitDown({ store: first.store, opening: [{ type: 'restore', quiet: true }] });
  expect(second.screen.text).toMatch(/Mines 24 Time 3 Clicks 2 .*Paused/);
  await second.send('p');
  expect(second.board()).toEqual(board);
  await second.finish('won');
  const third = await sitDown({ store: first.store, opening: [{ type: 'restore' }] });
  expect(third.screen.text).toContain('There is no unfinished');
});

describe('a duel', () => {
  it('asks before it is ended, and only y agrees', async () => {
    const opening = [{ type: 'enter', mode: duel({ players: ['Ann', 'Bob'] }) }] as const;
    const desk = await sitDown({ boards: ranked, opening });
    await desk.send('m', '\r', '\r');
    expect(desk.screen.text).toContain('This ends the duel. Go ahead?');
    await desk.send('\r', ' ', '2', 'n');
    expect(desk.screen.text).toContain('Ann, it is your turn.');
    await desk.send('2');
    await desk.clickOn('Yes, go ahead');
    expect(desk.screen.text).toContain('Intermediate Mines 40');
  });

  it('runs from the menu through hand-overs to a result and a rematch', async () => {
    const desk = await sitDown({ boards: ranked });
    await desk.send('v', `Ann${down}Ann`);
    expect(desk.screen.text).toContain('two players with different names');
    await desk.send(`e${down}2\r`);
    const turns = [
      ['Round 1 of 2. Ann,', 'won'],
      ['Round 1 of 2. Anne,', 'lost'],
      ['Round 2 of 2. Ann,', 'won'],
      ['Round 2 of 2. Anne,', 'won'],
    ] as const;
    for (const [i, [turn, outcome]] of turns.entries()) {
      await desk.sees(turn);
      await desk.send(' ');
      expect(desk.screen.text).toContain('◎');
      await desk.finish(outcome, 1000 + 500 * i);
      if (i < 3) await desk.send(' ');
    }
    await desk.resize(120, 40);
    expect(desk.screen.text).toMatch(
      /Ann wins .* Ann Anne Round 1 ★ won, 1.00 s, \d+ clicks lost, \d+% cleared Round 2 ★ won, 2.00 s.* won, 2.50 s/,
    );
    await desk.clickOn('Rematch');
    await desk.sees('Round 1 of 2. Anne,');
  });

  it('has no hints or undo', async () => {
    const desk = await sitDown({
      boards: ranked,
      opening: [{ type: 'enter', mode: duel({ players: ['Ann', 'Bob'] }) }],
    });
    await desk.sees('Ann, it is your turn.');
    await desk.send(' ', ' ', 'i');
    expect(desk.screen.text).toContain('A duel has no undo');
  });
});

describe.each([
  ['{red-fg}{bold}x{/}', '{red-fg}{bold}x{/}'],
  ['\x1b[2J\x1b]0;x\x07', '\ufffd[2J\ufffd]0;x\ufffd'],
  ['=1+1 <b>', '=1+1 <b>'],
  ['山田太郎', '山田太郎'],
  ['Zoe\u0308\u202eX', 'Zoë\ufffdX'],
  ['😀👩‍👩‍👧b', 'b'],
  ['長'.repeat(60), '長長長'],
])('the name %j', (name, shown) => {
  it('stays text, and columns stay aligned', async () => {
    const desk = await sitDown({ boards: ranked, name });
    const { screen } = desk;
    const columnsOf = (pattern: RegExp) =>
      screen
        .rows()
        .map((row) => row.search(pattern))
        .filter((x) => x >= 0);
    await desk.finish('won');
    await desk.session.dispatch({ type: 'set', settings: { name: 'Bob' } });
    await desk.send('n');
    await desk.finish('won');
    await desk.send('s');
    expect(screen.text).toContain(shown);
    expect(new Set(columnsOf(/1\.00 s +\d/)).size).toBe(1);
    expect(columnsOf(/1\.00 s +\d/)).toHaveLength(4);

    await desk.send(escape);
    const counters = columnsOf(/Mines/);
    await desk.session.dispatch({ type: 'enter', mode: duel({ players: [name, 'Bob'] }) });
    await desk.send(' ');
    expect(screen.text).toContain(shown);
    expect(columnsOf(/Mines/)).toEqual(counters);
    await desk.finish('lost');
    await desk.send('n');
    expect(screen.text).toContain(shown);
    expect(new Set(columnsOf(/│ *$|│[^│]*$/)).size).toBe(1);
  });
});

describe('sharing', () => {
  const copied = (received: string) =>
    Buffer.from([...received.matchAll(/\]52;c;([\w+/=]*)/g)].at(-1)![1], 'base64').toString();

  it('shows and copies a code and a challenge, which another player pastes', async () => {
    const sender = await sitDown({ boards: ranked });
    await sender.finish('won', 3000);
    const solved = sender.board();
    await sender.send('c', `${down}\r`);
    const challenge = copied(sender.screen.received);
    expect(sender.screen.text).toContain(`Sent to the clipboard ${challenge}`);

    const friend = await sitDown();
    await friend.send(paste(`https://example.org/?code=${challenge}\n`), '\r');
    await friend.sees('The challenge: beat 3.00 s');
    await friend.finish('won', 2000);
    expect(friend.board()).toEqual(solved);
    expect(friend.screen.text).toContain('You beat the challenge');
  });

  it('refuses a damaged code, and takes no pasted letter for a key', async () => {
    const desk = await sitDown({ boards: ranked });
    await desk.send(' ', 'c', 'y', '\r', escape);
    const board = desk.board();
    await desk.send(paste(`${copied(desk.screen.received)}qn3`), '\r');
    await desk.sees(/damaged/);
    await desk.send(escape);
    expect([desk.events, desk.board()]).toEqual([[], board]);
    expect(desk.screen.text).toContain('assisted');
  });

  it('gives the daily board a line to paste', async () => {
    const desk = await sitDown();
    await desk.send('d');
    await desk.finish('won', 3000);
    await desk.send('c', '\r');
    expect(copied(desk.screen.received)).toMatch(
      /^Minesweeper daily 2027-01-31: won in 3.00 s, \d+ clicks, streak 1$/,
    );
  });
});
