import { setupI18n } from '@lingui/core';
import { compileMessage, type CompiledMessage } from '@lingui/message-utils/compileMessage';
import type { List, Message, Value } from './message.ts';

/** A language's wording in ICU syntax, by id. */
export type Catalogue = Readonly<Record<string, string>>;

const compiled = new Map<string, CompiledMessage>();

function compileOnce(wording: string): CompiledMessage {
  if (!compiled.has(wording)) compiled.set(wording, compileMessage(wording));
  return compiled.get(wording) ?? [];
}

/** Returns a function that words messages in one language, and in English where it has a gap. */
export function formatterFor(tag: string, catalogue: Catalogue = {}): (value: Value) => string {
  const i18n = setupI18n({ locale: tag, messages: { [tag]: catalogue } });
  i18n.setMessagesCompiler(compileOnce);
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
    // Lingui decodes escapes in the finished text, which would spoil a path such as C:\xab.
    const filled = Object.entries(values).map(([name, value]): [string, string | number] => [
      name,
      typeof value === 'number' ? value : word(value).replaceAll('\\', '\\u005C'),
    ]);
    return i18n.t(id, Object.fromEntries(filled), { message });
  }

  function word(value: Value): string {
    if (typeof value !== 'object') return String(value);
    return 'items' in value ? wordList(value) : wordMessage(value);
  }

  return word;
}

/** For text that programs read: JSON, files, and the library's strings. */
export const english: (value: Value) => string = formatterFor('en');

let reader = { tag: 'en', format: english };

/** For text that a person reads, in the language that `setLanguage` chose. */
export function format(value: Value): string {
  return reader.format(value);
}

export function setLanguage(tag: string, catalogue: Catalogue): void {
  reader = { tag, format: formatterFor(tag, catalogue) };
}

/** The tag of the reader's language, for `Intl`. */
export function language(): string {
  return reader.tag;
}
