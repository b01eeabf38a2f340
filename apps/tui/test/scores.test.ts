import { fromPair, MinesweeperError } from '@minesweeper/core';
import { MemoryStore } from '@minesweeper/old-play';
import { describe, expect, it } from 'vitest';
import { KEY, keysTo, paste, random, sitDown } from './desk.ts';

const { down, left, escape } = KEY;
/** Too crowded for the first open to win, and with no seed, so that its games rank. */
const ranked = random({ size: { width: 8, height: 8 }, mines: 25 });

describe('scores', () => {
  it('announce a record, and show tables, statistics and progress', async () => {
    const desk = await sitDown({ plan: ranked, name: 'Ada' });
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

  it('list every stored game, page by page', async () => {
    const desk = await sitDown({ plan: ranked });
    await desk.finish('lost', 1230);
    await desk.send(`${'n '.repeat(21)}n`, 's', left);
    expect(desk.screen.text).toContain('gave up');
    await desk.send(down.repeat(20), '\r');
    await desk.sees(/Newer games .* lost 1.23 s/);
  });

  it('say once that a game cannot be saved, and play goes on', async () => {
    const store = new MemoryStore();
    store.save = () => Promise.reject(new MinesweeperError('storage', 'The disk is full.'));
    const desk = await sitDown({ store, plan: ranked });
    await desk.send(' ');
    expect(desk.screen.text).toContain('The disk is full.');
    await desk.finish('won');
    expect(desk.screen.text).toContain('You won');
    expect(desk.screen.text).not.toContain('full');
  });
});

it('resumes a game, paused, with its flags, time and clicks; but not a finished one', async () => {
  const first = await sitDown({ plan: ranked });
  await first.send(' ');
  first.clock.ms += 3000;
  await first.send(`${keysTo(fromPair(first.session.round.record().mines![0]))}f`);
  const board = first.board();
  await first.leave();

  const second = await sitDown({ store: first.store, resume: 'quietly' });
  expect(second.screen.text).toMatch(/Mines 24 Time 3 Clicks 2 .*Paused/);
  await second.send('p');
  expect(second.board()).toEqual(board);
  await second.finish('won');
  const third = await sitDown({ store: first.store, resume: 'asked' });
  expect(third.screen.text).toContain('There is no unfinished');
});

describe('a duel', () => {
  it('does not hide a bad size in the menu behind its warning', async () => {
    const desk = await sitDown({ plan: ranked, duel: { players: ['Ann', 'Bob'] } });
    await desk.sees('Ann, it is your');
    await desk.send('m', '\r');
    await desk.sees('This would end the duel.');
    await desk.send('1');
    await desk.sees('cannot be 1x8');
  });

  it('is not spoilt from the scores, and the menu asks before it ends it', async () => {
    const desk = await sitDown({ plan: ranked, duel: { players: ['Ann', 'Bob'] } });
    await desk.sees('Ann, it is your');
    await desk.send(' ');
    await desk.finish('lost');
    await desk.send('n', ' ', ' ', 's', KEY.left, '\r');
    await desk.sees('until the duel is over');
    await desk.send(KEY.escape, 'm', '\r');
    await desk.sees('This would end the duel.');
    expect(desk.session.duel).toBeDefined();
    await desk.send('\r');
    expect(desk.session.duel).toBeUndefined();
  });

  it('runs from the menu through hand-overs to a result and a rematch', async () => {
    const desk = await sitDown({ plan: ranked });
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
      await desk.send('n');
    }
    expect(desk.screen.text).toMatch(
      /Ann wins Ann │ Anne Round 1 ★ won, 1.00 s, \d+ clicks │ lost, \d+% cleared Round 2 ★ won, 2.00 s.* │ won, 2.50 s/,
    );
    await desk.clickOn('Rematch');
    await desk.sees('Round 1 of 2. Anne,');
  });

  it('has no hints or undo', async () => {
    const desk = await sitDown({ plan: ranked, duel: { players: ['Ann', 'Bob'] } });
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
    const desk = await sitDown({ plan: ranked, name });
    const { screen } = desk;
    const columnsOf = (pattern: RegExp) =>
      screen
        .rows()
        .map((row) => row.search(pattern))
        .filter((x) => x >= 0);
    await desk.finish('won');
    desk.session.name = 'Bob';
    await desk.send('n');
    await desk.finish('won');
    await desk.send('s');
    expect(screen.text).toContain(shown);
    expect(new Set(columnsOf(/1\.00 s +\d/)).size).toBe(1);
    expect(columnsOf(/1\.00 s +\d/)).toHaveLength(4);

    await desk.send(escape);
    const counters = columnsOf(/Mines/);
    await desk.session.startDuel({ players: [name, 'Bob'] });
    await desk.send(' ');
    expect(screen.text).toContain(shown);
    expect(columnsOf(/Mines/)).toEqual(counters);
    await desk.finish('lost');
    await desk.send('n', ' ');
    await desk.finish('won');
    await desk.send('n');
    expect(screen.text).toContain(shown);
    expect(columnsOf(/│/)).toEqual([columnsOf(/│ ★ won/)[0], columnsOf(/│ +Bob/)[0]]);
    expect(new Set(columnsOf(/│/)).size).toBe(1);
  });
});

describe('sharing', () => {
  const copied = (received: string) =>
    Buffer.from([...received.matchAll(/\]52;c;([\w+/=]*)/g)].at(-1)![1], 'base64').toString();

  it('shows and copies a code and a challenge, which another player pastes', async () => {
    const sender = await sitDown({ plan: ranked });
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
    const desk = await sitDown({ plan: ranked });
    await desk.send(' ', 'c', '\r', escape);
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
