import { existsSync, readFileSync } from 'node:fs';
import { MinesweeperError } from '@minesweeper/core';
import {
  LANGUAGE_TAGS,
  languageCalled,
  listOf,
  needsCatalogue,
  preferredLanguage,
  setLanguage,
  type Catalogue,
} from '@minesweeper/messages';
import * as text from '@minesweeper/messages/languages';

let askedTag: string | undefined;

/** The language that `--lang` named, as opposed to one from the settings or the system. */
export function askedLanguage(): string | undefined {
  return askedTag;
}

/**
 * Sets the language of this run, and returns the arguments without `--lang`. Commander cannot read
 * that option for us, since the help texts are worded before it parses anything.
 */
export async function chooseLanguage(args: readonly string[]): Promise<readonly string[]> {
  const { asked, wantsJson, rest } = readArguments(args);
  const tag = asked === undefined ? undefined : languageCalled(asked);
  askedTag = tag;
  // A program may be reading either stream, and both are worded alike.
  const isForPerson = process.stdout.isTTY && process.stderr.isTTY;
  if (!wantsJson && (tag ?? isForPerson)) useLanguage(tag ?? (await storedLanguage()));
  if (asked !== undefined && !tag) {
    const unknown = text.unknown({ tag: asked, tags: listOf(LANGUAGE_TAGS) });
    throw new MinesweeperError('bad-option', unknown);
  }
  return rest;
}

/** Takes a tag, or `system`. */
export function useLanguage(choice: string): void {
  const tag = choice === 'system' ? preferredLanguage(systemLanguages()) : choice;
  setLanguage(tag, needsCatalogue(tag) ? catalogueOf(tag) : {});
}

function catalogueOf(tag: string): Catalogue {
  const file = new URL(`locales/${tag}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')) as Catalogue;
}

function readArguments(args: readonly string[]): {
  asked?: string;
  wantsJson: boolean;
  rest: string[];
} {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const options: string[] = [];
  let asked: string | undefined;
  for (let i = 0; i < end; i++) {
    if (args[i].startsWith('--lang=')) asked = args[i].slice('--lang='.length);
    else if (args[i] === '--lang' && i + 1 < end) asked = args[++i];
    else options.push(args[i]);
  }
  return { asked, wantsJson: options.includes('--json'), rest: [...options, ...args.slice(end)] };
}

/** As gettext has it: LANGUAGE lists preferences, but the C locale is never translated. */
function systemLanguages(): string[] {
  const { LANGUAGE, LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG;
  if (!locale)
    return process.platform === 'win32' ? [new Intl.Collator().resolvedOptions().locale] : [];
  return /^(C|POSIX)\b/.test(locale) ? [] : [...(LANGUAGE?.split(':') ?? []), locale];
}

/** It makes no database where there is none. One that cannot be read is for the command to report. */
async function storedLanguage(): Promise<string> {
  const { databaseFile } = await import('@minesweeper/storage/node');
  if (!existsSync(databaseFile())) return 'system';
  const store = await (await import('../history/with-store.ts')).openStore();
  const stored = await store.settings().catch(() => undefined);
  await store.close();
  return LANGUAGE_TAGS.find((tag) => tag === stored?.language) ?? 'system';
}
