import { drawGrid } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { THEMES, type Style } from '../src/drawing/theme.ts';
import { contrast, everyCell, luminance, rgbOf } from './colours.ts';
import { fixed, KEY, random, sitDown, type Desk } from './desk.ts';

const grid = drawGrid('mm...', 'm....', '.....', '....m');
const SIZES = [
  [80, 24],
  [60, 10],
] as const;

/** Goes through every kind of screen, and looks at each. */
async function tour(desk: Desk, look: () => void) {
  for (const keys of [' ', 'i', 'i', 'o', 'p', 'pg^f', 'm', 't', '\r?', KEY.escape + KEY.escape]) {
    await desk.send(keys);
    look();
  }
  await desk.finish('lost');
  for (const keys of ['', 'r', `${KEY.escape}s`, `${KEY.escape}c`, `${KEY.escape}v`]) {
    await desk.send(keys);
    look();
  }
}

describe('colour', () => {
  it.each(Object.entries(THEMES))(
    'has a contrast of 4.5 in every style of the %s skin',
    (_, theme) => {
      const stylesIn = (value: unknown): Style[] =>
        typeof value !== 'object'
          ? []
          : 'fg' in value!
            ? [value as Style]
            : Object.values(value!).flatMap(stylesIn);
      const styles = stylesIn(theme);
      expect(styles.length).toBeGreaterThan(40);
      expect(styles.filter(({ fg, bg }) => contrast(fg!, bg!) < 4.5)).toEqual([]);
    },
  );

  it.each(['15;0', '0;15'])('is readable on every screen, with COLORFGBG=%s', async (COLORFGBG) => {
    const desk = await sitDown({ env: { COLORFGBG } });
    await tour(desk, () => {
      const written = everyCell(desk.screen).filter((cell) => !' ▀'.includes(cell.getChars()));
      expect(
        Math.min(...written.map((cell) => contrast(cell.getFgColor(), cell.getBgColor()))),
      ).toBeGreaterThanOrEqual(4.5);
    });
  });

  it.each(['15;0', '0;15'])(
    'makes 1 blue, 2 green and 3 red, with COLORFGBG=%s',
    async (COLORFGBG) => {
      const desk = await sitDown({ boards: fixed(grid), env: { COLORFGBG } });
      await desk.open('C1', 'B2');
      const two = await sitDown({ boards: fixed(drawGrid('m.m', '...')), env: { COLORFGBG } });
      await two.open('B1', 'A2');
      const strongest = ({ screen, place }: Desk, name: string) => {
        const rgb = rgbOf(screen.cell(place(name).x, place(name).y).getFgColor());
        return ['red', 'green', 'blue'][rgb.indexOf(Math.max(...rgb))];
      };
      expect([strongest(desk, 'C1'), strongest(two, 'B1'), strongest(desk, 'B2')]).toEqual([
        'blue',
        'green',
        'red',
      ]);
    },
  );

  it('draws the board in the skin of the settings', async () => {
    const desk = await sitDown({ opening: [{ type: 'set', settings: { skin: 'lagoon' } }] });
    const { x, y } = desk.place('A1');
    const water = THEMES.lagoon.dark.hidden.map(({ bg }) => bg);
    expect(water).toContain(desk.screen.cell(x, y).getBgColor());
  });

  it('turns light when the terminal says that it is', async () => {
    const { screen, send } = await sitDown();
    expect(screen.received).toContain('\x1b]11;?');
    expect(luminance(screen.cell(0, 0).getBgColor())).toBeLessThan(0.1);
    await send('\x1b]11;rgb:ffff/ffff/ffff\x1b\\');
    expect(luminance(screen.cell(0, 0).getBgColor())).toBeGreaterThan(0.7);
  });

  it.each([{ NO_COLOR: '1' }, { TERM: 'vt220' }])('is absent with %o', async (env) => {
    const desk = await sitDown({ env });
    await tour(desk, () =>
      expect(everyCell(desk.screen).every((cell) => cell.isFgDefault() && cell.isBgDefault())).toBe(
        true,
      ),
    );
  });
});

describe.each(SIZES)('without colour, on %ix%i', (...size) => {
  it.each(['C.UTF-8', 'C'])(
    'the cursor and every state of a cell differ, with LANG=%s',
    async (LANG) => {
      const desk = await sitDown({ boards: fixed(grid), size, env: { NO_COLOR: '1', LANG } });
      await desk.flag('A1', 'A4');
      expect(desk.cursor()).toEqual({ x: 0, y: 3 });
      const { x, y } = desk.place('A4');
      expect(desk.screen.cell(x, y).isInverse()).toBeTruthy();
      await desk.open('E1', 'C3', 'B4', 'B1');
      await desk.send('G$hh');
      expect(desk.board()).toEqual(['Fm100', 'm3100', '11011', 'X001m']);
      const drawn = (name: string) =>
        desk.screen.rows()[desk.place(name).y].substr(desk.place(name).x, 2);
      expect(drawn('B1')).not.toBe(drawn('A2'));
    },
  );
});

it('writes nothing but ASCII where the locale is not UTF-8', async () => {
  const desk = await sitDown({
    env: { LANG: 'C' },
    name: 'Zoë 漢',
    boards: random({ preset: 'intermediate' }, 'ascii'),
  });
  await tour(desk, () => expect(desk.screen.received).not.toMatch(/[^\0-~]/));
  expect(desk.screen.text).toContain('Zoe ??');
});

it('sends the whole screen again on Ctrl-L', async () => {
  const { screen, send } = await sitDown();
  const before = screen.rows();
  screen.output.write('\x1b[5;5HBroadcast message');
  await send('');
  expect(screen.text).toContain('Broadcast');
  await send('\x0c');
  expect(screen.rows()).toEqual(before);
});
