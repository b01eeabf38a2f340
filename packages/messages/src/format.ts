import { setupI18n, type I18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import { PSEUDO_LANGUAGE } from './languages.ts';
import type { List, Message, Value } from './message.ts';
import { pseudoText } from './pseudo-language.ts';

/** A language's wording in ICU syntax, by id. */
export type Catalogue = Readonly<Record<string, string>>;

/** Fills in ICU wording by the plural rules of one language. */
function linguiFor(tag: string): I18n {
  const compiled = new Map<string, CompiledMessage>();
  const mapText = tag === PSEUDO_LANGUAGE ? pseudoText : undefined;
  return setupI18n({ locale: tag, messages: { [tag]: {} } }).setMessagesCompiler((wording) => {
    if (!compiled.has(wording)) compiled.set(wording, compileMessage(wording, mapText));
    return compiled.get(wording) ?? [];
  });
}

/** Returns a function that words messages in one language, and in English where it has a gap. */
export function formatterFor(tag: string, catalogue: Catalogue = {}): (value: Value) => string {
  const own = linguiFor(tag);
  const fallback = tag === PSEUDO_LANGUAGE ? own : linguiFor('en');
  // Chinese and Japanese have their own punctuation, with no spaces after it.
  const separators = /^(zh|ja)\b/.test(tag)
    ? { comma: '、', semicolon: '；', sentences: '' }
    : { comma: ', ', semicolon: '; ', sentences: ' ' };

  function wordList({ items, join }: List): string {
    const words = items.map(word);
    if (join !== 'and' && join !== 'or') return words.join(separators[join]);
    const type = join === 'and' ? 'conjunction' : 'disjunction';
    // British English puts no comma before "and", which is this project's style.
    return new Intl.ListFormat(tag === 'en' ? 'en-GB' : tag, { type }).format(words);
  }

  function wordMessage({ id, message, values = {} }: Message): string {
    if (tag !== 'en' && id === 'decimal') return localDecimal(tag, word(values.text));
    if (tag !== 'en' && id === 'day') return localDay(tag, word(values.text));
    // Lingui decodes escapes in the finished text, which would spoil a path such as C:\xab.
    const filled = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === 'number' ? value : word(value).replaceAll('\\', '\\u005C'),
    ]);
    const [lingui, wording] = Object.hasOwn(catalogue, id)
      ? [own, catalogue[id]]
      : [fallback, message];
    return lingui.t(id, Object.fromEntries(filled), { message: wording });
  }

  function word(value: Value): string {
    if (typeof value !== 'object') return String(value);
    return 'items' in value ? wordList(value) : wordMessage(value);
  }

  return word;
}

/** Keeps the number of decimals, and does not group digits, so that columns keep their width. */
function localDecimal(tag: string, figure: string): string {
  const digits = figure.split('.')[1]?.length ?? 0;
  return Number(figure).toLocaleString(tag, { minimumFractionDigits: digits, useGrouping: false });
}

function localDay(tag: string, day: string): string {
  const date = new Date(day);
  if (Number.isNaN(date.getTime())) return day;
  const parts = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  return date.toLocaleDateString(tag, { ...parts, timeZone: 'UTC' });
}

/** For text that programs read: JSON, files, and the library's strings. */
export const english: (value: Value) => string = formatterFor('en');

let reader = { tag: 'en', format: english };

/** For text that a person reads, in the language that `setLanguage` chose. */
export function format(value: Value): string {
  return reader.format(value);
}

export function setLanguage(tag: string, catalogue?: Catalogue): void {
  reader = { tag, format: tag === 'en' ? english : formatterFor(tag, catalogue) };
}

/** The tag of the reader's language, for `Intl`. */
export function language(): string {
  return reader.tag;
}
