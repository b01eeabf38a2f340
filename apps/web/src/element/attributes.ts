import { MinesweeperError } from '@minesweeper/core';
import { LANGUAGE_TAGS, languageCalled, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/element';
import { unknown } from '@minesweeper/messages/languages';
import { optionsOf, readSettings, type Settings } from '@minesweeper/play';
import { BOARD_OPTIONS } from '../client/board-options.ts';

/** The attributes that each name what to show, with the others that can go with them. */
const SOURCES = {
  code: ['no-cascade'],
  puzzle: [],
  position: ['odds'],
  replay: [],
} satisfies Record<string, string[]>;

export type Source = keyof typeof SOURCES;

/** A change to one of these begins afresh. */
export const CONTENT_ATTRIBUTES: readonly string[] = [
  ...Object.keys(SOURCES),
  ...BOARD_OPTIONS,
  'odds',
];
/** A change to one of these leaves the game as it is. */
export const LOOK_ATTRIBUTES: readonly string[] = ['skin', 'theme', 'lang'];

/** The attributes that say what to show, in the form that a link has them. */
export function contentOf(element: Element): URLSearchParams {
  const given = CONTENT_ATTRIBUTES.filter((name) => element.hasAttribute(name));
  return new URLSearchParams(given.map((name) => [name, element.getAttribute(name)?.trim() ?? '']));
}

/** Undefined stands for random boards. It throws if an attribute would have to be ignored. */
export function sourceOf(content: URLSearchParams): Source | undefined {
  const source = (Object.keys(SOURCES) as Source[]).find((name) => content.has(name));
  const allowed = source ? [source, ...SOURCES[source]] : BOARD_OPTIONS;
  const stray = [...content.keys()].find((name) => !allowed.includes(name));
  if (stray === undefined) return source;
  throw new MinesweeperError(
    'bad-option',
    text.clash({ first: source ?? 'preset', second: stray }),
  );
}

/** The attribute of a setting's name, or else that setting's default. */
export function settingOf<Name extends 'skin' | 'theme'>(
  element: Element,
  name: Name,
): Settings[Name] {
  const value = element.getAttribute(name);
  if (value === null) return readSettings({})[name];
  const found = optionsOf(name).find((option) => option === value.trim().toLowerCase());
  if (found) return found;
  const choices = listOf(optionsOf(name), 'or');
  throw new MinesweeperError('bad-option', text.badValue({ attribute: name, value, choices }));
}

/** The element's own language has to be one of ours. That of the page around it may be any. */
export function languageOf(element: Element): string {
  const own = element.getAttribute('lang')?.trim();
  if (!own) return languageCalled(inheritedLanguage(element)) ?? 'en';
  const tag = languageCalled(own);
  if (tag) return tag;
  throw new MinesweeperError('bad-option', unknown({ tag: own, tags: listOf(LANGUAGE_TAGS) }));
}

function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const nearest = element.closest('[lang]')?.getAttribute('lang');
  return nearest ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : '');
}
