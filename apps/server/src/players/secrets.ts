import { createHash, timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET } from '@minesweeper/protocol';
import { customAlphabet } from 'nanoid';

/** A code for people to type. Like all of nanoid's, it comes from `crypto`. */
export const randomCode: (length: number) => string = customAlphabet(CODE_ALPHABET);

/** Has no hyphen, so that it never looks like an option on a command line. */
export const randomId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);

/** Tokens and codes are long and random, so a fast hash with no salt is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(expected)));
}
