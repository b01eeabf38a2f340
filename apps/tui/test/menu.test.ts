import { MemoryStore } from '@minesweeper/storage';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { SECTIONS } from '../src/pages/menu-entries.ts';
import { everyCell } from './colours.ts';
import { BUTTON, click, fixed, KEY, random, sitDown } from './desk.ts';

const { down, right, left, escape, backspace } = KEY;

describe('the menu', () => {
  it('starts a level, by keys or by mouse', async () => {
    const desk = await sitDown();
    await desk.send(`m\r${right}${right}\r`);
    expect(desk.screen.text).toContain('Expert Mines 99');
    for (const text of ['Menu', 'Pick a board', 'Intermediate', 'New game'])
      await desk.clickOn(text);
    expect(desk.screen.text).toContain('Intermediate Mines 40');
  });

  it('checks a custom board as it is typed', async () => {
    const desk = await sitDown();
    await desk.send(`m\r${down}101`);
    expect(desk.screen.text).toContain('each side must be a whole number from 2 to 100');
    await desk.send(`${backspace}${down}4${down}40`);
    expect(desk.screen.text).toContain('A board of 10x4 holds from 1 to 39 mines, not 40.');
    await desk.send('\r');
    expect(desk.screen.text).toContain('[Custom]');
    await desk.send(`${backspace}${backspace}39${down}${right}`);
    expect(desk.screen.text).toContain('A clear 3x3 opening leaves room for 31 mines');
    await desk.send(`${left}\r`, ' ');
    expect(desk.screen.text).toMatch(/10x4\/39.* You won/);
  });

  it('takes digits typed at Custom for the width, and not for a level', async () => {
    const desk = await sitDown();
    await desk.send(`m\r${left}21\r`);
    expect(desk.screen.text).toContain('21x9/10');
  });

  it('does not carry the first-move rule that a crowded board forced over to a level', async () => {
    const desk = await sitDown({ boards: random({ size: { width: 4, height: 4 }, mines: 14 }) });
    await desk.send(`m\r${right}\r`);
    expect(desk.screen.text).toContain('Beginner Mines');
  });

  it('deals no-guess boards of a grade, and remembers the choice', async () => {
    const desk = await sitDown();
    await desk.send('m\r');
    await desk.clickOn('Medium');
    await desk.send('\r', ' ');
    expect((await desk.record()).rules).toMatchObject({ noGuess: true, grade: 'medium' });
    await desk.send('2');
    const again = await sitDown({ store: desk.store, boards: undefined });
    expect(again.screen.text).toContain('Intermediate, no-guess medium');
    const withFlags = await sitDown({ store: desk.store });
    expect(withFlags.screen.text).toContain('Beginner Mines');
  });

  it.each([
    ['Daily board', /The daily board of 2027-01-31/],
    ['Duel', /First player/],
    ['Scores', /No games yet/],
    ['Review', /can be reviewed once it is over/],
    ['Share this board', /Open a cell first/],
    ['Pick a bot to watch', /simple +reads one number/],
    ['Enter a share code', /Paste or type/],
    ['Your name', /Colours/],
  ])('leads to "%s"', async (label, expected) => {
    const desk = await sitDown();
    await desk.pick(label);
    await desk.sees(expected);
  });

  it('scrolls to its last entry in a small terminal', async () => {
    const desk = await sitDown({ size: [30, 9] });
    await desk.send('m', down.repeat(20));
    expect(desk.screen.text).toContain(SECTIONS[0].entries.at(-1)!.label.message);
  });
});

describe('the settings', () => {
  it('show at once, and last', async () => {
    const boards = fixed(drawGrid('m...', '....', '..m.', '....'), { cascade: false });
    const desk = await sitDown({ boards });
    await desk.send('mt', `Quinn q${backspace}?`);
    for (const option of ['None', 'ASCII', 'Small', 'Does nothing']) {
      desk.clock.ms += 1000;
      await desk.clickOn(option);
    }
    expect(desk.events).toEqual([]);
    await desk.send(escape + escape);
    const again = await sitDown({ boards, store: desk.store });
    expect(again.screen.rows()).toEqual(desk.screen.rows());
    expect(again.screen.text).toContain('1 # # # #');
    expect(everyCell(again.screen).every((cell) => cell.isBgDefault())).toBe(true);
    expect(again.state.player).toBe('Quinn ?');
    await again.flag('A1');
    await again.send(click(BUTTON.left, again.place('B1')).repeat(2));
    expect(again.board()[0]).toBe('F1**');
  });

  it.each([7, 'huge', { size: { width: 500, height: 0 } }, { size: null, mines: '3' }, [null]])(
    'pass over a stored %j',
    async (nonsense) => {
      const store = new MemoryStore();
      await store.saveSettings({ board: nonsense, colours: nonsense, cells: nonsense, name: [] });
      const desk = await sitDown({ store, boards: undefined });
      expect(desk.board()).toHaveLength(9);
    },
  );
});
