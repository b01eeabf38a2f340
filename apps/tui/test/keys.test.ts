import { scoresOf } from '@minesweeper/scores';
import { format } from '@minesweeper/messages';
import { keyHelp, mouseHelp } from '@minesweeper/play';
import { drawGrid } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { fixed, KEY, random, sitDown } from './desk.ts';

const grid = drawGrid('m...', '....', '..m.', '....');
const stepwise = fixed(grid, { cascade: false });

it('opens straight onto a board, with its counters', async () => {
  const desk = await sitDown();
  expect(desk.board()).toEqual(Array(9).fill('*********'));
  expect(desk.screen.text).toMatch(/Beginner Mines 10 Time 0 Clicks 0/);
  expect(desk.cursor()).toEqual({ x: 4, y: 4 });
});

it.each([
  ['arrows', KEY.up + KEY.up + KEY.left + KEY.down + KEY.right + KEY.right, 5, 3],
  ['hjkl', 'kkhjll', 5, 3],
  ['Home and g', `${KEY.home}g`, 0, 0],
  ['End and G', `${KEY.end}G`, 8, 8],
  ['^ and $', '^j$h', 7, 5],
  ['the edge', 'llllllllkkkkkkkk', 8, 0],
])('moves the cursor: %s', async (_, keys, x, y) => {
  const desk = await sitDown();
  await desk.send(keys);
  expect(desk.cursor()).toEqual({ x, y });
});

it('plays a whole game, and shows the result beside the whole board', async () => {
  const desk = await sitDown({ boards: fixed(grid) });
  await desk.open('D1');
  desk.clock.ms += 2500;
  await desk.flag('A1');
  expect(desk.screen.text).toMatch(/Mines 1 Time 2 Clicks 2/);
  await desk.open('B1', 'A4', 'D3', 'C4', 'D4');
  expect(desk.board()).toEqual(['F100', '1211', '01F1', '0111']);
  expect(desk.screen.text).toContain(
    'You won in 2.50 s with 7 clicks. 3BV 5, 2.00 3BV/s, efficiency 71%.',
  );
});

it.each([
  [80, 24],
  [200, 60],
])('wins Expert on %ix%i with every cell in sight', async (...size) => {
  const desk = await sitDown({ size, boards: random({ preset: 'expert' }, 'whole') });
  await desk.finish('won');
  const grid = desk.state.ending!.grid!;
  const expected = Array.from({ length: 16 }, (_, y) =>
    Array.from({ length: 30 }, (_, x) => (grid.isMine(x, y) ? 'F' : grid.numberAt(x, y))).join(''),
  );
  expect(desk.board()).toEqual(expected);
  expect(desk.screen.text).toMatch(/You won in 1.00 s .* 3BV\/s, efficiency \d+%/);
});

it('shows every mine, the fatal one and wrong flags at a loss', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.flag('D4');
  await desk.open('B1', 'C3');
  expect(desk.board()).toEqual(['m1**', '****', '**m*', '***X']);
  expect(desk.screen.text).toContain('Better luck next time. C3 was a mine.');
  const backgrounds = ['A1', 'C3', 'D4', 'A4', 'B1']
    .map(desk.place)
    .map(({ x, y }) => desk.screen.cell(x, y).getBgColor());
  expect(new Set(backgrounds).size).toBe(5);
});

it('wins at the first open of the largest board with one mine, in a time that makes sense', async () => {
  const desk = await sitDown({
    boards: random({ size: { width: 100, height: 100 }, mines: 1 }, 'one'),
  });
  await desk.send(' ');
  expect(desk.screen.text).toContain('You won in 0.00 s with 1 click.');
  expect(desk.screen.text).not.toMatch(/NaN|Infinity/);
});

it('undoes a loss, which stays a loss, and retries the same board', async () => {
  const desk = await sitDown({ boards: random({}, 'undo') });
  await desk.send(' ');
  const opening = desk.board();
  await desk.finish('lost');
  await desk.send('z');
  expect(desk.board()).toEqual(opening);
  expect(desk.screen.text).toContain('Beginner, assisted');
  expect(scoresOf(await desk.store.summary())).toMatchObject({ lost: 1, won: 0 });
  await desk.send(KEY.f3, ' ');
  expect(desk.board()).toEqual(opening);
  await desk.send(KEY.f2, ' ');
  expect(desk.board()).not.toEqual(opening);
});

it.each([
  ['p', 'p', 'p'],
  ['a lost focus', '\x1b[O', ' '],
])('covers the board and stops the clock on %s', async (_, away, back) => {
  const desk = await sitDown({ boards: stepwise });
  await desk.open('B1');
  desk.clock.ms += 2000;
  await desk.send(away);
  desk.clock.ms += 60_000;
  expect(desk.screen.text).toContain('Paused');
  expect(desk.board()[0]).not.toContain('1');
  await desk.send(back);
  expect(desk.board()[0]).toBe('*1**');
  expect(desk.screen.text).toContain('Time 2 Clicks 1');
});

it('pauses when the process was frozen, and the time does not jump', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.open('B1');
  desk.clock.ms += 3_600_000;
  await desk.sees(/Time 0 .* Paused/);
});

it('ticks without any input', async () => {
  const desk = await sitDown();
  await desk.send(' ');
  desk.clock.ms += 3000;
  await desk.sees('Time 3');
});

it('shows all the keys on one 80x24 screen, with the clock stopped meanwhile', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.open('B1');
  await desk.send('?');
  for (const { input, does } of [...keyHelp(), ...mouseHelp()])
    expect(desk.screen.text).toContain(`${format(input)} ${format(does)}`);
  desk.clock.ms += 3000;
  await desk.send('?');
  expect(desk.board()[0]).toBe('*1**');
  expect(desk.screen.text).toContain('Time 0');
});

it('leaves a game paused that was paused before a page covered it', async () => {
  const desk = await sitDown();
  await desk.send(' ', 'p', 's', KEY.escape);
  expect(desk.screen.text).toContain('Paused');
});

it('asks to quit, interrupt and suspend from any screen, and restores the terminal', async () => {
  const desk = await sitDown();
  const { screen } = desk;
  expect([
    screen.raw,
    screen.xterm.buffer.active.type,
    screen.xterm.modes.mouseTrackingMode,
  ]).toEqual([true, 'alternate', 'drag']);
  await desk.send('q', 'mq', 't\x1a\x03');
  expect(desk.events).toEqual(['quit', 'quit', 'suspend', 'interrupt']);
  await desk.leave();
  expect([screen.raw, screen.xterm.buffer.active.type]).toEqual([false, 'normal']);
  expect(screen.xterm.modes).toMatchObject({
    mouseTrackingMode: 'none',
    bracketedPasteMode: false,
    sendFocusMode: false,
    applicationCursorKeysMode: false,
  });
});
