import { localCoach } from '@minesweeper/play/solver';
import {
  boardAfter,
  Command,
  Player,
  untilAborted,
  type BoardView,
  type GameRecord,
} from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import { botOf, type Coach } from '@minesweeper/play';
import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { BUTTON, click, fixed, KEY, random, sitDown } from './desk.ts';

const { left, escape } = KEY;
/** Opening A3 leaves only the top row hidden, over the numbers 1 1 2 1 1. */
const oneTwoOne = drawGrid('.m.m.', '.....', '.....');
const narrow = [50, 11] as const;

describe('a hint', () => {
  it('comes in steps, marks its numbers and cells without colour, and leads to the move', async () => {
    const desk = await sitDown({ boards: fixed(oneTwoOne), size: narrow, env: { NO_COLOR: '1' } });
    await desk.open('A3');
    const hint = (await localCoach.ask('hint', boardAfter(await desk.record()).view.toPosition()))!;
    await desk.send('i');
    expect(desk.screen.text).toContain(hint.where);
    expect(desk.screen.text).toContain('•');
    expect(desk.board()[0]).toBe('*****');
    await desk.send('i', 'i');
    expect(desk.screen.text).toContain(hint.move);
    const [x, y] = hint.targets[0];
    expect(desk.board()[y][x]).toBe(oneTwoOne.isMine(x, y) ? '!' : '✓');
    expect(desk.cursor()).toEqual({ x, y });
    expect(desk.screen.text).toContain('assisted');
  });

  it('can be read whole, a page at a time, where it does not fit', async () => {
    const desk = await sitDown({ boards: fixed(oneTwoOne), size: [30, 9] });
    await desk.open('A3');
    await desk.send('i', 'i');
    const words = format(desk.state.notices[0].message).split(' ');
    let read = '';
    for (let page = 0; page < words.length; page++) {
      read += desk.screen.text;
      await desk.clickOn('More');
    }
    expect(words.filter((word) => !read.includes(word))).toEqual([]);
  });
});

it.each([
  [[80, 24], '33% 33% 0%'],
  [[40, 9], '.3.3✓'],
] as const)('fits the odds in the cells on %j', async (size, row) => {
  const desk = await sitDown({
    boards: fixed(drawGrid('...', 'm..', '...'), { cascade: false }),
    size,
  });
  await desk.open('A1');
  await desk.send('o');
  expect(desk.screen.text).toContain(row);
  await desk.send('o');
  expect(desk.board()).toEqual(['1**', '***', '***']);
});

it('gives the odds that all remote cells share once, where cells have no gaps', async () => {
  const rows = ['.m', 'm.', ...Array(14).fill('')].map((row) => row.padEnd(30, '.'));
  const desk = await sitDown({ boards: fixed(drawGrid(...rows.with(9, 'm'.repeat(30)))) });
  await desk.open('A1');
  await desk.send('o');
  // Two mines in the three cells around A1; thirty in the other 476.
  expect(desk.screen.text).toContain('Away from the numbers: 6%.');
  expect(desk.screen.text.match(/\.[06]/g)).toEqual(['.6', '.6', '.6']);
});

it('shows the progress of long work, and cancels it', async () => {
  const slow: Coach = {
    ask(_topic, _question, watch) {
      watch?.onProgress?.(0.4);
      return untilAborted(new Promise<never>(() => undefined), watch?.signal);
    },
  };
  const desk = await sitDown({ boards: random({ noGuess: true }), coach: slow });
  await desk.type(' ');
  await desk.sees(/Finding a board without.*40%.*Esc Cancel/);
  await desk.send(escape);
  expect(desk.screen.text).toContain('Cancelled.');
  expect(desk.board()).toEqual(Array(9).fill('*********'));
});

describe('a review', () => {
  async function lostByError() {
    const desk = await sitDown({ boards: fixed(oneTwoOne) });
    for (const name of ['A3', 'A1', 'B1']) {
      await desk.open(name);
      desk.clock.ms += 1000;
    }
    await desk.send('r');
    await desk.sees('Lost to an error');
    return desk;
  }

  it('opens before the fatal move, steps through the game, and seeks by its timeline', async () => {
    const desk = await lostByError();
    expect(desk.screen.text).toContain('Move 3 of 3: open B1.');
    expect(desk.board()[0]).toMatch(/^1\*[?*]\*[?*]$/);
    await desk.send(left);
    expect(desk.screen.text).toContain('Move 2 of 3: open A1.');
    await desk.send('G');
    expect(desk.board()[0]).toBe('1m*m*');
    await desk.send('g');
    await desk.send(
      click(BUTTON.left, { x: desk.screen.find('─!').x + 1, y: desk.screen.find('─!').y }),
    );
    expect(desk.screen.text).toContain('Move 3 of 3');
  });

  it('lets the player try again from there', async () => {
    const desk = await lostByError();
    await desk.clickOn('Try again from here');
    expect(desk.board()).toEqual(['1****', '11211', '00000']);
    await desk.finish('won');
    expect(desk.screen.text).toMatch(/You won .*assisted/);
  });
});

it('plays a replay, with the mouse and the figures, to its end', async () => {
  const played = await sitDown({ boards: fixed(oneTwoOne) });
  await played.open('A3');
  await played.finish('won');
  const record = await played.record();
  const replay: GameRecord = {
    ...record,
    timeMs: 3_600_000,
    moves: record.moves.map((move, i) => ({ ...move, timeMs: i === 0 ? 0 : 3_600_000 })),
    player: 'Kim',
    pointer: { cellSize: 16, questionMarks: false, steps: [[0, 'mv', 60, 40]] },
  };
  const desk = await sitDown({ replay });
  await desk.sees(/Replay: 5x3\/2, Kim.*3BV solved 4\/4.*ZiNi \d/);
  await desk.sees('1 1 2 1 1');
  const { x, y } = desk.place('D3');
  expect(desk.screen.rows()[y][x + 1]).toBe('◆');
  await desk.type('+5');
  await desk.sees(/Time 18\d\d\.\d Speed 2x/);
  await desk.type('G');
  expect(desk.board()[0]).toBe('1F2F1');
});

describe('a bot', () => {
  it('plays a game to watch, at a speed that can be changed, and it is not kept', async () => {
    const desk = await sitDown({ opening: [{ type: 'bot', bot: 'simple' }] });
    await desk.type('+++++');
    expect(desk.state.bot?.speed).toBe(250);
    await desk.sees(/The bot won|Better luck/);
    await desk.send('s');
    expect(desk.screen.text).toContain('No games yet');
  });

  it('finishes the player’s game, which then counts as assisted', async () => {
    const desk = await sitDown({ boards: fixed(oneTwoOne) });
    await desk.open('A3');
    await desk.type('by');
    await desk.sees(/The bot won .*assisted/);
  });

  it('that fails hands the board back', async () => {
    class Fickle extends Player {
      nextCommand(view: BoardView) {
        if (view.openCount > 0) throw new Error('Out of ideas.');
        return Command.open(0, 2);
      }
    }
    const desk = await sitDown({
      boards: fixed(oneTwoOne),
      opening: [{ type: 'bot', bot: botOf(new Fickle()) }],
    });
    await desk.sees('Out of ideas.');
    await desk.open('A1');
    expect(desk.board()[0]).toBe('1****');
  });
});
