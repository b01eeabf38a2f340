import { basename, extname } from 'node:path';
import { OnlinePlayer, usualName, type OnlineServer } from '@minesweeper/play/online';
import { isRefused, MAX_NAME_LENGTH, MAX_SEATS } from '@minesweeper/protocol';
import { playerTitle } from '@minesweeper/scores';
import { english } from '@minesweeper/messages';
import { currentPlayer } from '../history/filter-options.ts';
import type { RaceFlags } from './flags.ts';

/** The name that a person on this device goes by, if they have one. */
export async function ownName({ store, url }: OnlineServer): Promise<string | undefined> {
  return (await usualName(store, url, await currentPlayer(store).catch(() => ''))) || undefined;
}

/**
 * Without `--name`, a bot is named after itself and a person as usual. Whoever has no name of their
 * own gets the first free one of `best`, `best 2` and so on.
 */
export async function signIn(
  server: OnlineServer,
  { name, bot }: Pick<RaceFlags, 'name' | 'bot'>,
  raceCode?: string,
): Promise<OnlinePlayer> {
  const own = name ?? (bot ? undefined : await ownName(server));
  if (own !== undefined) return OnlinePlayer.signIn(server, own, { bot: bot !== undefined });

  const stem = bot
    ? basename(bot, extname(bot)).slice(0, MAX_NAME_LENGTH - 3)
    : english(playerTitle(''));
  const seated = raceCode ? (await server.api.race(raceCode)).standings : [];
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? stem : `${stem} ${number}`;
    if (seated.some((seat) => seat.name === candidate && seat.presence === 'here')) continue;
    try {
      return await OnlinePlayer.signIn(server, candidate, { bot: bot !== undefined });
    } catch (error) {
      if (!isRefused(error, 'name-taken') || number > 2 * MAX_SEATS) throw error;
    }
  }
}
