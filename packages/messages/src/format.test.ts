import { describe, expect, test } from 'vitest';
import { clicks } from './areas/units.ts';
import { define, english, formatterFor, listOf, verbatim, type Value } from './index.ts';

const took = define<{ name: string; cost: Value }>({ id: 'took', message: '{name} took {cost}.' });

describe('wording a message', () => {
  test('fills in plurals, lists and other messages', () => {
    const cost = listOf([clicks({ count: 1 }), clicks({ count: 1200 }), 'tea']);
    expect(english(took({ name: 'Ada', cost }))).toBe('Ada took 1 click, 1200 clicks and tea.');
  });

  test.each(['C:\\users\\xab\\u0041', '{cost}', "it's '{' #", '\\u005C', ''])(
    'leaves the text %j as it is, at any depth',
    (text) => {
      expect(english(verbatim(text))).toBe(text);
      expect(english(took({ name: text, cost: verbatim(text) }))).toBe(`${text} took ${text}.`);
    },
  );

  test('uses a catalogue, and English where it has a gap', () => {
    const german = formatterFor('de', { took: '{name} brauchte {cost}.' });
    const cost = listOf([clicks({ count: 2 }), 'Tee']);
    expect(german(took({ name: 'Ada', cost }))).toBe('Ada brauchte 2 clicks und Tee.');
  });
});
