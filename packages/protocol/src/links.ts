import { MinesweeperError, printable } from '@minesweeper/core';
import * as text from '@minesweeper/messages/online-errors';

/** Codes are read aloud and typed from another screen, so 0, O, 1, I and L are left out. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const RACE_CODE_LENGTH = 6;

/** Where a server is, and the key that lets a new player in, if the server asks for one. */
export interface ServerAddress {
  /** Ends in a slash. */
  readonly server: string;
  readonly joinKey?: string;
}

export interface RaceLink extends ServerAddress {
  readonly code: string;
}

/** A code as it is stored, from one typed in any case and with spaces or hyphens. */
export function cleanCode(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
}

/** The join key goes after the `#`, which browsers keep out of requests and so out of logs. */
export function linkTo({ server, joinKey, code }: ServerAddress & { code?: string }): string {
  const key = joinKey ? `#key=${encodeURIComponent(joinKey)}` : '';
  return `${server}${code ? `?race=${code}` : ''}${key}`;
}

/** Reads `http://host:port/path`, or just `host:port`. */
export function parseServerAddress(typed: string): ServerAddress {
  const url = urlOf(typed);
  if (url) return addressOf(url);
  throw new MinesweeperError('bad-option', text.badAddress({ text: printable(typed) }));
}

/** Reads a race's link, or its bare code when the server is already known. */
export function parseRaceLink(typed: string, known?: ServerAddress): RaceLink {
  const isCode = (code: string): boolean => new RegExp(`^\\w{${RACE_CODE_LENGTH}}$`).test(code);
  if (known && isCode(cleanCode(typed))) return { ...known, code: cleanCode(typed) };
  const url = urlOf(typed);
  const code = cleanCode(url?.searchParams.get('race') ?? '');
  if (url && isCode(code)) return { ...addressOf(url), code };
  throw new MinesweeperError('bad-option', text.badLink({ text: printable(typed) }));
}

function urlOf(typed: string): URL | undefined {
  const whole = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

function addressOf(url: URL): ServerAddress {
  const folder = url.pathname.replace(/\/*(index\.html)?$/, '/');
  const joinKey = new URLSearchParams(url.hash.slice(1)).get('key') ?? undefined;
  return { server: url.origin + folder, joinKey };
}
