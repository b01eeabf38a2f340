import { chooseBoard, MAX_GAME_SIDE, MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { lastServer, type RaceEntry } from '@minesweeper/play/online';
import {
  parseRaceLink,
  parseServerAddress,
  type RankedLevel,
  type ServerAddress,
} from '@minesweeper/protocol';
import type { Store } from '@minesweeper/storage';
import type { BoardFlags } from '../shell/board-options.ts';

export interface ServerFlags {
  readonly server?: string;
  readonly name?: string;
  readonly json?: boolean;
}

export interface RaceFlags extends ServerFlags, BoardFlags {
  readonly new?: boolean;
  readonly seats?: number;
  readonly rounds?: number;
  readonly bot?: string;
  readonly watch?: boolean;
  readonly ranked?: RankedLevel;
  readonly joinKey?: string;
}

/** Where to play, and what. */
export type Plan = { readonly address: ServerAddress } & (
  { readonly entry: RaceEntry } | { readonly level: RankedLevel }
);

function usage(message: Message): MinesweeperError {
  return new MinesweeperError('bad-option', message);
}

/** The server that was named, or else the one that this device played on last. */
async function knownAddress(store: Store, flags: ServerFlags): Promise<ServerAddress | undefined> {
  const server = flags.server ?? (await lastServer(store));
  return server === undefined ? undefined : parseServerAddress(server);
}

export async function addressOf(store: Store, flags: ServerFlags): Promise<ServerAddress> {
  const address = await knownAddress(store, flags);
  if (!address) throw usage(text.needsServer());
  return address;
}

export async function planOf(
  store: Store,
  link: string | undefined,
  flags: RaceFlags,
): Promise<Plan> {
  const { preset, size, mines, grade, seats, rounds, firstMove, seed, board, code } = flags;
  const firstGiven = (options: object): string | undefined =>
    Object.entries(options).find(([, value]) => value !== undefined)?.[0];
  const unfit = firstGiven({
    'first-move': firstMove,
    'no-cascade': flags.cascade ? undefined : true,
    seed,
    board,
    code,
  });
  if (unfit) throw usage(text.serverDeals({ option: `--${unfit}` }));
  const ofNewRace = firstGiven({ preset, size, mines, grade, seats, rounds });
  if (ofNewRace && !flags.new) throw usage(text.onlyForNew({ option: `--${ofNewRace}` }));
  if (Boolean(link) === Boolean(flags.new ?? flags.ranked)) throw usage(text.whatToDo());

  const withKey = (address: ServerAddress): ServerAddress => ({
    ...address,
    joinKey: address.joinKey ?? flags.joinKey,
  });
  if (link) {
    const found = parseRaceLink(link, await knownAddress(store, flags));
    return { address: withKey(found), entry: found.code };
  }
  const address = withKey(await addressOf(store, flags));
  if (flags.ranked) return { address, level: flags.ranked };
  if (flags.bot && !seats) throw usage(text.botNeedsSeats());
  if (preset === 'console') throw usage(text.serverDeals({ option: '--preset console' }));
  const { spec } = chooseBoard({ preset, size, mines, grade, noGuess: true }, MAX_GAME_SIDE);
  return { address, entry: { ...spec, grade, seats, rounds } };
}
