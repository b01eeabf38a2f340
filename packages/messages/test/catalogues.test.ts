import { describe, expect, test } from 'vitest';
import { asComment, poTags, readPo } from '../catalogues/po-files.js';
import { LANGUAGE_TAGS } from '../src/index.ts';
import { readDeclarations } from './declarations.ts';
import { problemsOfEnglish, problemsOfTranslation } from './wording-checks.ts';

const declarations = readDeclarations();
const ids = declarations.map(({ id }) => id);
const EXTRACT = 'Run `pnpm messages`.';

describe('the declarations', () => {
  test('each have an id of their own, which starts with their area', () => {
    expect(ids.length).toBeGreaterThan(1000);
    expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    expect(declarations.filter(({ id, area }) => !id.startsWith(`${area}.`))).toEqual([]);
  });

  test('are marked for extraction', () => {
    expect(declarations.filter(({ isMarked }) => !isMarked)).toEqual([]);
  });

  test('declare the values that their placeholders name', () => {
    const problems = declarations.flatMap((declaration) =>
      problemsOfEnglish(declaration).map((problem) => `${declaration.id}: ${problem}`),
    );
    expect(problems).toEqual([]);
  });

  test('are all in the English catalogue, and nothing else is', () => {
    const extracted = [...readPo('en')].map(([id, { wording }]) => [id, wording]);
    const declared = declarations.map(({ id, english }) => [id, english]);
    expect(Object.fromEntries(extracted), EXTRACT).toEqual(Object.fromEntries(declared));
  });
});

test('each language has a PO file, and each PO file a language', () => {
  expect(poTags().sort()).toEqual([...LANGUAGE_TAGS].sort());
});

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('the catalogue for %s', (tag) => {
  const entries = readPo(tag);

  test('was extracted from the English as it is now', () => {
    const extracted = [...entries].map(([id, { source }]) => [id, source]);
    const declared = declarations.map(({ id, english }) => [id, asComment(english)]);
    expect(Object.fromEntries(extracted), EXTRACT).toEqual(Object.fromEntries(declared));
  });

  test('has a translation of every message, and none that is marked fuzzy', () => {
    const open = ids.filter((id) => !entries.get(id)?.wording || entries.get(id)?.isFuzzy);
    expect({ count: open.length, first: open.slice(0, 20) }).toEqual({ count: 0, first: [] });
  });

  test('keeps the placeholders and cases, and has the plural forms of its language', () => {
    const problems = declarations.flatMap((declaration) => {
      const wording = entries.get(declaration.id)?.wording;
      const found = wording ? problemsOfTranslation(declaration, tag, wording) : [];
      return found.map((problem) => `${declaration.id}: ${problem}`);
    });
    expect(problems).toEqual([]);
  });
});
