import { MinesweeperError } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import { OnlinePlayer, OnlineServer } from '@minesweeper/play/online';
import { worded } from '../console/printer.ts';
import { withStore } from '../history/with-store.ts';
import { printJson, printLine } from '../shell/output.ts';
import { addressOf, type ServerFlags } from './flags.ts';
import { ownName } from './sign-in.ts';

interface PlayerFlags extends ServerFlags {
  readonly transfer?: boolean;
  readonly recovery?: boolean;
  readonly redeem?: string;
  readonly history?: boolean;
  readonly delete?: boolean;
}

export function managePlayer(flags: PlayerFlags): Promise<void> {
  const { transfer, recovery, redeem, history } = flags;
  if ([transfer, recovery, redeem, history, flags.delete].filter(Boolean).length !== 1) {
    throw new MinesweeperError('bad-option', text.whichPlayerAction());
  }
  const say = (message: Message, json: object): Promise<void> =>
    flags.json ? printJson(json) : printLine(worded(message));
  return withStore(async (store) => {
    const server = await OnlineServer.open(store, await addressOf(store, flags));
    if (redeem) {
      const { name } = await server.redeem(redeem);
      return say(text.signedIn({ name }), { name });
    }
    const name = flags.name ?? (await ownName(server)) ?? '';
    const account = name ? await server.findAccount(name) : undefined;
    if (!account) throw new MinesweeperError('server', text.noAccount({ name }));
    const player = new OnlinePlayer(server, account);
    if (history) return printLine((await player.api.history()).trimEnd());
    if (flags.delete) return say(await player.delete(), { name: player.name });
    const { code, message } = await player.issueCode(transfer ? 'transfer' : 'recovery');
    return say(message, { name: player.name, code });
  });
}
