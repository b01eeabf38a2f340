import { randomBytes } from 'node:crypto';
import type { BoardSpec, CellPair, Rules } from '@minesweeper/core';
import { isBuiltIn } from './loading/bot-file.ts';

/** A built-in bot's name or a bot's file; or a shell command that speaks the bot protocol. */
export interface Entrant {
  readonly kind: 'bot' | 'program';
  readonly name: string;
  /** The path of a bot that was handed in to a contest. Such a bot is dropped if it is hopeless. */
  readonly file?: string;
  /** A script that runs `file` in a sandbox, and speaks the protocol for it. */
  readonly sandbox?: string;
  /** A hash of the bot's code. A built-in bot has none. */
  readonly fingerprint?: string;
}

/** One layout for every game. */
export interface FixedLayout {
  readonly mines: readonly CellPair[];
  readonly start?: CellPair;
}

/** All that decides a run's wins, as plain data. Shards of one run have equal Matches. */
export interface Match {
  /** Of the package, whose bots may play differently in another release. */
  readonly version: string;
  /** A hash of the package's code, which may change while its version does not. */
  readonly build: string;
  readonly entrants: readonly Entrant[];
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly seed: string;
  readonly layout?: FixedLayout;
  readonly games: number;
  readonly effort?: number;
  /** For one move. Without it, built-in bots have no limit, and others DEFAULT_TIMEOUT_MS. */
  readonly timeoutMs?: number;
}

/** For built-in bots alone. It is fixed, so that shards and repeated runs agree. */
export const DEFAULT_SEED = 'arena';

export const DEFAULT_TIMEOUT_MS = 10_000;

/** Every pair of bots is compared, and each that is not built in has a process for each thread. */
export const MAX_ENTRANTS = 200;

export function isOutsider({ kind, name, file = name }: Entrant): boolean {
  return kind === 'program' || !isBuiltIn(file);
}

export function isHandIn({ file }: Entrant): boolean {
  return file !== undefined;
}

/** A bot that knew the seed could deal the boards itself, and so know the mines. */
export function secretSeed(): string {
  return randomBytes(12).toString('hex');
}
