import { expect, test } from 'vitest';
import { linkTo, parseRaceLink, parseServerAddress } from './links.ts';

test.each([
  ['192.168.1.5:16464', 'http://192.168.1.5:16464/'],
  [' https://example.org/mines ', 'https://example.org/mines/'],
  ['https://example.org/mines/index.html?lang=de', 'https://example.org/mines/'],
  ['http://[::1]:16464/', 'http://[::1]:16464/'],
])('reads the address %j', (typed, server) => {
  expect(parseServerAddress(typed).server).toBe(server);
});

test('a link carries the server, the code and the key', () => {
  const link = { server: 'https://example.org/mines/', code: 'K7MP2Q', joinKey: 'a&b #c+' };
  expect(parseRaceLink(linkTo(link))).toEqual(link);
  expect(new URL(linkTo(link)).search).toBe('?race=K7MP2Q');
});

test('a bare code, in any case and spacing, needs a server', () => {
  const server = 'http://example.org/';
  expect(parseRaceLink(' k7m-p2q', { server })).toEqual({ server, code: 'K7MP2Q' });
  expect(() => parseRaceLink('K7MP2Q')).toThrow('is not a race link');
  expect(() => parseRaceLink('ftp://example.org/?race=K7MP2Q')).toThrow('is not a race link');
});
