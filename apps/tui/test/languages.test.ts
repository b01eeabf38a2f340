import { format, PSEUDO_LANGUAGE, setLanguage } from '@minesweeper/messages';
import { settings } from '@minesweeper/messages/labels';
import { localCoach } from '@minesweeper/play/solver';
import { escapedWords } from '@minesweeper/testing';
import { afterEach, expect, it } from 'vitest';
import { SECTIONS } from '../src/pages/menu-entries.ts';
import { SettingsPage } from '../src/pages/settings.ts';
import { KEY, sitDown } from './desk.ts';

afterEach(() => setLanguage('en'));

/** Keys are named as keyboards print them, bots as they are typed, and a code is no word. */
const KEYS = 'Enter|Esc|Space|Tab|Ctrl|Shift|Home|End|PgUp|PgDn|Backspace|Down|Left|Right';
const BOTS = (await localCoach.ask('bots', undefined)).map(({ name }) => name).join('|');
const UNTRANSLATED = new RegExp(`\\b(${KEYS}|${BOTS})\\b|[!-~]{20,}`);

it('words every screen through the catalogue', async () => {
  // The modules are loaded by now, so anything that was worded on import shows as English.
  setLanguage(PSEUDO_LANGUAGE);
  const desk = await sitDown();
  const escaped: Record<string, string[]> = {};
  const look = (screen: string) => {
    const words = escapedWords(desk.screen.text, UNTRANSLATED);
    if (words.length > 0) escaped[screen] = words;
  };
  look('a new game');
  await desk.finish('won');
  look('a win');
  await desk.send('n', ' ', 'i', 'i', 'o');
  look('a hint and the odds');
  await desk.finish('lost');
  look('a loss');
  for (const entry of SECTIONS.flatMap(({ entries }) => entries)) {
    if ('page' in entry) desk.app.open(new entry.page(desk.app));
    else if ('control' in entry && !['new', 'daily'].includes(entry.control))
      desk.app.control(entry.control);
    await desk.send('', '');
    look(entry.label.id);
    await desk.send(KEY.pageDown);
    look(`${entry.label.id}, further down`);
    desk.app.play();
  }
  await desk.send('m');
  for (const { title } of SECTIONS) {
    look(title.id);
    await desk.send(KEY.right);
  }
  expect(escaped).toEqual({});
});

it('changes language as soon as one is picked, and keeps its letters on an ASCII board', async () => {
  const desk = await sitDown({
    ascii: true,
    useLanguage: (tag) => setLanguage(tag, tag === 'zh-Hans' ? { [settings().id]: '设置' } : {}),
  });
  desk.app.open(new SettingsPage(desk.app));
  await desk.sees('Settings');
  await desk.app.dispatch({ type: 'set', settings: { language: 'zh-Hans' } });
  expect(format(settings())).toBe('设置');
  await desk.sees(/设 ?置/);
});
