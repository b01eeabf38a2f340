import { expect, test } from 'vitest';
import { clicks, seconds } from './areas/units.ts';
import {
  calendarDay,
  decimal,
  english,
  formatterFor,
  languageCalled,
  preferredLanguage,
  PSEUDO_LANGUAGE,
} from './index.ts';

test.each([
  ['de', 'de'],
  ['de-AT', 'de'],
  ['ZH-hans', 'zh-Hans'],
  ['zh_CN.UTF-8', 'zh-Hans'],
  ['pt', 'pt-BR'],
  ['en_GB', 'en'],
  ['en-xa', PSEUDO_LANGUAGE],
  ['fr', undefined],
  ['', undefined],
])('%j names the language %s', (name, tag) => {
  expect(languageCalled(name)).toBe(tag);
});

test("the first of the system's languages that we have is taken", () => {
  expect(preferredLanguage(['fr-FR', 'ru', 'en'])).toBe('ru');
  expect(preferredLanguage(['fr-FR'])).toBe('en');
});

test("a gap in a catalogue gets English with English's plurals", () => {
  expect(formatterFor('ja')(clicks({ count: 1 }))).toBe('1 click');
  expect(formatterFor('ru')(clicks({ count: 21 }))).toBe('21 clicks');
});

test('figures and days are written as each language writes them', () => {
  const values = [decimal(1234.5, 2), calendarDay('2027-01-31')];
  expect(values.map(english)).toEqual(['1234.50', '2027-01-31']);
  expect(values.map(formatterFor('de'))).toEqual(['1234,50', '31.01.2027']);
  expect(values.map(formatterFor('ja'))).toEqual(['1234.50', '2027/01/31']);
});

test('the pseudo-language changes the words and leaves the values', () => {
  const pseudo = formatterFor(PSEUDO_LANGUAGE);
  expect(pseudo(clicks({ count: 2 }))).toBe('2 çĺííçķš');
  expect(pseudo(seconds({ seconds: 'abc' }))).toBe('abc š');
});
