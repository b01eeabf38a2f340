import { Command, Mirror, specOf, untilAborted, type Player } from '@minesweeper/core';
import type { GameEnd } from '../answers.ts';
import type { RemoteGame } from './remote-game.ts';

/**
 * Lets any Player play a game on a server, one answered move at a time as in a local Game. Its
 * `finish` is left to the caller, because the mines may not be known for a while.
 */
export async function playRemotely(player: Player, game: RemoteGame): Promise<GameEnd> {
  // The Player gets a view of its own, whose `changed` covers all that happened since its last move.
  const mirror = new Mirror(specOf(game.view));
  const ending = new AbortController();
  let wake = (): void => {};
  const unsubscribe = game.subscribe(() => {
    if (game.end || game.failure) ending.abort();
    wake();
  });
  try {
    await Promise.resolve(player.start(game.setup));
    while (!game.end) {
      if (game.failure) throw game.failure;
      if (game.settled) {
        mirror.show(game.view.toPosition());
        const thinking = Promise.resolve(player.nextCommand(mirror.view, ending.signal));
        const command = await untilAborted(thinking, ending.signal).catch((error: unknown) => {
          if (!ending.signal.aborted) throw error;
        });
        if (command) game.send(checkedCommand(game, command));
      } else {
        await new Promise<void>((resolve) => (wake = resolve));
      }
    }
    return game.end;
  } finally {
    unsubscribe();
  }
}

/** A move off the board is never sent, so a Player that repeats one would never have to wait. */
function checkedCommand({ view }: RemoteGame, given: Command): Command {
  const command = Command.from(given);
  view.cellAt(command.x, command.y);
  return command;
}
