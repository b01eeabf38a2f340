import { expect, test } from 'vitest';
import { poFormat } from '../catalogues/po-files.js';
import { problemsOfEnglish, problemsOfTranslation } from './wording-checks.ts';

const found = {
  area: 'test',
  id: 'test.found',
  english:
    '{who} {how, select, fast {ran} other {came}} to {count, plural, one {a mine} other {# mines}}',
  values: ['who', 'how', 'count'],
  numbers: ['count'],
  isMarked: true,
};
const HOW = '{how, select, fast {a} other {b}}';
const COUNT = '{count, plural, one {#} other {#}}';

test.each([
  ['de', `{who} ${HOW} ${COUNT}`],
  ['ja', `{who} ${HOW} {count}`],
  ['ru', `{who} ${HOW} {count, plural, =1 {x} one {#} few {#} many {#} other {#}}`],
])('a sound translation into %s passes', (tag, wording) => {
  expect(problemsOfTranslation(found, tag, wording)).toEqual([]);
});

test.each([
  ['de', `{wer} ${HOW} ${COUNT}`, '{wer} is not one of its values'],
  ['de', `${HOW} ${COUNT}`, '{who} is not printed'],
  ['de', `'{who}' ${HOW} ${COUNT}`, '{who} is not printed'],
  ['de', `{who} {how, select, other {b}} ${COUNT}`, 'lost the case "fast"'],
  ['de', `{who} ${HOW} {count, plural, one {#}}`, 'no case "other"'],
  ['de', `{who} ${HOW} {count}`, 'needs its plural forms'],
  ['de', `{who ${HOW} ${COUNT}`, 'bad ICU'],
  ['de', `{who, number} ${HOW} ${COUNT}`, '{who} is not a number'],
  ['ja', `{who} ${HOW} ${COUNT}`, 'no plural form "one"'],
  ['ru', `{who} ${HOW} ${COUNT}`, 'lacks the form "few"'],
  ['ru', `{who} ${HOW} {count, plural, one {x} few {#} many {#} other {#}}`, 'also for 21'],
])('%s: %s is refused', (tag, wording, problem) => {
  expect(problemsOfTranslation(found, tag, wording).join()).toContain(problem);
});

test('declared values must match the placeholders', () => {
  expect(problemsOfEnglish(found)).toEqual([]);
  expect(problemsOfEnglish({ ...found, values: ['how', 'count'] })).toHaveLength(1);
  expect(problemsOfEnglish({ ...found, values: [...found.values, 'more'] })).toHaveLength(1);
  expect(problemsOfEnglish({ ...found, numbers: [] })).toHaveLength(1);
});

test('extraction marks a translation as fuzzy when its English has changed, and only then', () => {
  const extract = (message: string, existing?: string): string => {
    const entry = { ...poFormat.parse(existing ?? '').id, message, translation: 'Mine' };
    return poFormat.serialize({ id: entry }, { locale: 'de', existing });
  };
  const translated = extract('Mine').replace('#, fuzzy\n', '');
  expect(extract('Mine', translated)).toBe(translated);
  expect(extract('Mines', translated)).toContain('#. Mines\n#, fuzzy\n');
  expect(extract('Mines', extract('Mines', translated))).toContain('#, fuzzy\n');
});
