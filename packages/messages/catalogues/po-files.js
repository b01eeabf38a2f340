// Reads and writes the PO files. It is JavaScript because the build scripts load it with plain Node.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { formatter } from '@lingui/format-po';

const LOCALES = new URL('../locales/', import.meta.url);
const FUZZY = 'fuzzy';

const po = formatter({
  origins: false,
  explicitIdAsDefault: true,
  printPlaceholdersInComments: false,
});

/** The languages that have a PO file, English among them. */
export function poTags() {
  return readdirSync(LOCALES)
    .filter((name) => name.endsWith('.po'))
    .map((name) => basename(name, '.po'));
}

/** Each entry by id: its wording, the English in its comment, and whether it is marked as out of date. */
export function readPo(tag) {
  const entries = Object.entries(po.parse(readFileSync(new URL(`${tag}.po`, LOCALES), 'utf8')));
  return new Map(
    entries.map(([id, { translation, comments, extra }]) => [
      id,
      { wording: translation, source: comments[0], isFuzzy: extra.flags.includes(FUZZY) },
    ]),
  );
}

/** A comment is one line, and keeps no spaces at its ends. */
export function asComment(english) {
  return english.replaceAll('\n', '\\n').trim();
}

/** Lingui's own header has a date in it. */
function headerFor(tag) {
  const fields = [
    'MIME-Version: 1.0',
    'Content-Type: text/plain; charset=utf-8',
    'Content-Transfer-Encoding: 8bit',
    `Language: ${tag}`,
  ];
  return ['msgid ""', 'msgstr ""', ...fields.map((field) => `"${field}\\n"`), ''].join('\n');
}

/**
 * Lingui's PO format, with the English in a comment above each translation. Lingui keeps a
 * translation whose English has changed, so this marks it `fuzzy`, as gettext would.
 */
export const poFormat = {
  ...po,
  serialize(catalogue, context) {
    const before = po.parse(context.existing ?? '');
    const withEnglish = ([id, entry]) => {
      const source = asComment(entry.message);
      const hasChanged = entry.translation && before[id]?.comments[0] !== source;
      const flags = [...(entry.extra?.flags ?? []), ...(hasChanged ? [FUZZY] : [])];
      return [id, { ...entry, comments: [source], extra: { ...entry.extra, flags } }];
    };
    const isEnglish = context.locale === 'en';
    const entries = Object.entries(catalogue).map((pair) => (isEnglish ? pair : withEnglish(pair)));
    const existing = headerFor(context.locale);
    return po.serialize(Object.fromEntries(entries), { ...context, existing });
  },
};
