import { Grid, type Cell } from '@minesweeper/core';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { findBoard, placeOf } from './board-reader.ts';
import { BUTTON, cellsOf, click, fixed, KEY, press, random, release, sitDown } from './desk.ts';

const { left, right, middle, shift, ctrl, drag, wheelDown, wheelUp } = BUTTON;
const stepwise = fixed(drawGrid('m...', '....', '..m.', '....'), { cascade: false });
const CHORDED = ['F10*', '121*', '****', '****'];

async function beforeChord() {
  const desk = await sitDown({ boards: stepwise });
  await desk.send(click(left, desk.place('B1')), click(right, desk.place('A1')));
  return desk;
}

it('wins a whole game, and begins the next from the key bar', async () => {
  const desk = await sitDown({ boards: fixed(drawGrid('m...', '....', '..m.', '....')) });
  await desk.send(
    ['D1', 'A4', 'D3', 'C4', 'D4'].map((name) => click(left, desk.place(name))).join(''),
  );
  expect(desk.screen.text).toMatch(/You won .* 5 clicks.* efficiency 100%/);
  await desk.clickOn('New game');
  expect(desk.board()).toEqual(Array(4).fill('****'));
});

it('previews on the press, opens where it is released, and cancels off the board', async () => {
  const desk = await sitDown({ boards: stepwise });
  const [from, to] = [desk.place('A1'), desk.place('B1')];
  const shade = () => desk.screen.cell(to.x, to.y).getBgColor();
  const hidden = shade();
  await desk.send(press(left, from), press(left + drag, to));
  expect(shade()).not.toBe(hidden);
  await desk.send(release(left, { x: 0, y: 0 }));
  expect([shade(), desk.state.phase]).toEqual([hidden, 'ready']);
  await desk.send(press(left, from), release(left, to));
  expect(desk.board()[0]).toBe('*1**');
});

it('flags on a right press and on Ctrl+click, even if Ctrl is let go first', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.send(press(right, desk.place('A1')));
  expect(desk.board()[0]).toBe('F***');
  await desk.send(
    release(right, desk.place('A1')),
    press(left + ctrl, desk.place('C1')),
    release(left, desk.place('D1')),
  );
  expect(desk.board()[0]).toBe('F*F*');
});

describe('one chord and nothing else comes of', () => {
  const both = (down: number[], up: number[]) => (at: Cell) =>
    [...down.map((button) => press(button, at)), ...up.map((button) => release(button, at))].join(
      '',
    );
  it.each([
    ['left, right; left, right', both([left, right], [left, right])],
    ['left, right; right, left', both([left, right], [right, left])],
    ['right, left; left, right', both([right, left], [left, right])],
    ['right, left; right, left', both([right, left], [right, left])],
    ['the middle button', both([middle], [middle])],
    ['Shift+left', both([left + shift], [left + shift])],
    ['left on a number', both([left], [left])],
  ])('%s', async (_, gesture) => {
    const desk = await beforeChord();
    await desk.send(gesture(desk.place('B1')));
    expect(desk.board()).toEqual(CHORDED);
    expect((await desk.record()).clicks).toEqual({ left: 1, right: 1, double: 1 });
  });

  it('the 1.5 click', async () => {
    const desk = await sitDown({ boards: stepwise });
    const [mine, number] = [desk.place('A1'), desk.place('B1')];
    await desk.send(
      click(left, number),
      press(right, mine) + click(left, number) + release(right, number),
    );
    expect(desk.board()).toEqual(CHORDED);
  });
});

it('does not take the click that ends a pause for a move', async () => {
  const desk = await beforeChord();
  const mine = desk.place('C3');
  await desk.send('p', click(left, mine));
  expect(desk.board()).toEqual(['F1**', '****', '****', '****']);
});

it('forgets a button whose release was lost', async () => {
  const desk = await sitDown({ boards: stepwise });
  await desk.send(
    press(right, desk.place('A1')),
    click(right, desk.place('D4')),
    click(left, desk.place('B1')),
  );
  expect(desk.board()).toEqual(['F1**', '****', '****', '***F']);
});

it.each([
  ['large cells', { width: 30, height: 16 }],
  ['small cells', { width: 95, height: 12 }],
])('lands every click of one long read on its cell, past column 127: %s', async (_, size) => {
  const desk = await sitDown({ size: [200, 60], boards: random({ size }) });
  const drawn = findBoard(desk.screen);
  const cells = cellsOf(size).filter(({ x, y }) => (x + 2 * y) % 3 === 0);
  const places = cells.map((cell) => placeOf(drawn, cell));
  expect(Math.max(...places.map(({ x }) => x))).toBeGreaterThan(150);
  await desk.send(places.map((place) => click(right, place)).join(''));
  expect((await desk.record()).moves).toMatchObject(cells);
});

it('takes a click on any character that shows a large cell for that cell', async () => {
  const desk = await sitDown();
  await desk.flag('C3');
  await desk.send('g');
  const { screen } = desk;
  const colour = screen.cell(desk.place('C3').x, desk.place('C3').y).getBgColor();
  const painted = screen
    .rows()
    .flatMap((row, y) =>
      [...row].flatMap((_, x) =>
        [screen.cell(x, y).getBgColor(), screen.cell(x, y).getFgColor()].includes(colour)
          ? { x, y }
          : [],
      ),
    );
  await desk.send(painted.map((place) => click(right, place)).join(''));
  expect((await desk.record()).moves).toMatchObject(Array(1 + 6).fill({ x: 2, y: 2 }));
});

it('understands the reports of terminals that have no SGR mode', async () => {
  const desk = await sitDown({
    size: [200, 24],
    boards: random({ size: { width: 90, height: 9 } }),
  });
  const { x, y } = desk.place('CK2');
  await desk.send(
    Buffer.from([2, 3].flatMap((button) => [27, 91, 77, 32 + button, 33 + x, 33 + y])),
  );
  expect((await desk.record()).moves).toMatchObject([{ action: 'flag', x: 88, y: 1 }]);
});

describe('a board larger than the terminal', () => {
  const huge = fixed(Grid.fromMines(100, 100, [{ x: 0, y: 0 }]), { cascade: false });
  const arrows = (text: string) => [...'▴▾▸'].filter((arrow) => text.includes(arrow)).join('');

  it('scrolls with the cursor, and shows where there is more', async () => {
    const desk = await sitDown({ boards: huge });
    expect(arrows(desk.screen.text)).toBe('▴▾▸');
    await desk.send('g^');
    expect([desk.cursor(), arrows(desk.screen.text)]).toEqual([{ x: 0, y: 0 }, '▾▸']);
    await desk.send('G$');
    expect([desk.cursor(), arrows(desk.screen.text)]).toEqual([{ x: 99, y: 99 }, '▴']);
    await desk.send('g', KEY.pageDown);
    expect(desk.cursor()).toEqual({ x: 99, y: findBoard(desk.screen).rows.size });
  });

  it('scrolls with the wheel, which makes no move and keeps the cursor in sight', async () => {
    const desk = await sitDown({ boards: huge });
    const at = { x: 9, y: 9 };
    await desk.send(press(wheelDown, at).repeat(40) + press(wheelUp + shift, at).repeat(40));
    const { rows, columns } = findBoard(desk.screen);
    expect([rows.has(99), columns.has(0), desk.state.clicks]).toEqual([true, true, 0]);
    expect(desk.cursor()).toEqual(desk.state.cursor);
    await desk.send(click(right, desk.place('A100')));
    expect(desk.state.scene.lookAt(0, 99)).toBe('flag');
  });

  it('holds still between a press and its release at the edge', async () => {
    const desk = await sitDown({ boards: huge });
    const drawn = findBoard(desk.screen);
    const corner = { x: Math.max(...drawn.columns.keys()), y: Math.max(...drawn.rows.keys()) };
    await desk.send(
      'lh',
      press(left, placeOf(drawn, corner)),
      release(left, placeOf(drawn, corner)),
    );
    expect((await desk.record()).moves).toMatchObject([corner]);
  });

  it('follows a resize, down to one character and back', async () => {
    const desk = await sitDown({ boards: random({ preset: 'expert' }, 'resize') });
    await desk.send(' G$');
    const before = desk.screen.rows();
    await desk.resize(40, 14);
    expect(desk.cursor()).toEqual({ x: 29, y: 15 });
    await desk.resize(1, 1);
    await desk.resize(200, 60);
    expect(desk.board()).toHaveLength(16);
    await desk.resize(80, 24);
    expect(desk.screen.rows()).toEqual(before);
  });
});

it('makes no move of a double click that uncovers the board', async () => {
  const desk = await sitDown({ boards: random({ preset: 'expert' }, 'a') });
  const twice = click(BUTTON.left, desk.place('A1'));
  await desk.send(' ', 'p', twice, twice);
  expect(desk.state).toMatchObject({ phase: 'playing', clicks: 1 });
  desk.clock.ms += 600;
  await desk.send(twice);
  expect(desk.state.clicks).toBe(2);
});
