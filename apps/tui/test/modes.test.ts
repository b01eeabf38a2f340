// Any mode shows through the general parts of the state alone.
import { verbatim } from '@minesweeper/messages';
import { freePlay, type Mode, type ModeDisplay, type ModeStarter } from '@minesweeper/play';
import { describe, expect, it } from 'vitest';
import { sideText } from './board-reader.ts';
import { random, sitDown } from './desk.ts';

const SENTENCES = [
  'Öffne ausschließlich Felder, deren Sicherheit die Nachbarschaftszahlen zweifelsfrei beweisen.',
  '只打开那些由周围数字证明安全的格子然后再去看下一个还没有解决的数字以及它旁边的旗子和空格。',
];
const PLAYERS = Array.from({ length: 16 }, (_, i) => `玩家${String.fromCharCode(97 + i)}`);

async function showing(
  preset: 'beginner' | 'intermediate' | 'expert',
  more: Partial<ModeDisplay> = {},
) {
  const chosen: string[] = [];
  const display: ModeDisplay = {
    title: verbatim('Rennen'),
    warning: verbatim('Verbindungsabbruch'),
    sheet: {
      headline: verbatim('Zwischenstand'),
      lines: SENTENCES.map(verbatim),
      table: {
        head: ['Name', 'Fortschritt'].map(verbatim),
        rows: PLAYERS.map((name) => [{ text: verbatim(name) }, { text: verbatim('50%') }]),
      },
      copy: 'https://example.org/race/abc',
    },
    choices: ['bereit', 'verlassen'].map((id) => ({
      id,
      label: verbatim(id),
      action: { type: 'choose', id },
    })),
    ...more,
  };
  const mode: ModeStarter = async (context) =>
    Object.assign((await freePlay()(context)) as Mode, {
      display: () => display,
      choose: (id: string) => void chosen.push(id),
    });
  const desk = await sitDown({ boards: random({ preset }), opening: [{ type: 'enter', mode }] });
  return { desk, chosen };
}

describe.each([
  ['beginner', false],
  ['intermediate', false],
  ['expert', false],
  ['expert', true],
] as const)('on %s at 80x24, waiting: %s', (preset, waiting) => {
  it('all of a long sheet can be read, and every choice can be taken', async () => {
    const { desk, chosen } = await showing(preset, { waiting });
    const pages = new Set<string>();
    while (!pages.has(desk.screen.text + sideText(desk.screen))) {
      pages.add(desk.screen.text + sideText(desk.screen));
      if (!waiting) expect(desk.board()).toHaveLength(desk.state.scene.height);
      await desk.send('\t');
    }
    const read = [...pages].join(' ');
    const words = ['Verbindungsabbruch', 'Zwischenstand', 'example.org/race/abc', ...PLAYERS];
    const wanted = [...words, ...SENTENCES[0].split(' '), ...SENTENCES[1]];
    expect(wanted.filter((word) => !read.includes(word))).toEqual([]);
    expect(read).toContain('x bereit e verlassen');
    await desk.send('e');
    await desk.clickOn('bereit');
    expect(chosen).toEqual(['verlassen', 'bereit']);
  });
});

it('copies the text of a sheet', async () => {
  const { desk } = await showing('beginner');
  await desk.send('\x19');
  expect(desk.screen.received).toContain(btoa('https://example.org/race/abc'));
});
