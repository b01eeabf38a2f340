import {
  Command,
  Mirror,
  type Action,
  type Cell,
  type Player,
  type Position,
  type Setup,
} from '@minesweeper/core';

export interface BotTurn {
  /** Changes whenever the bot has to start afresh. */
  readonly game: string;
  readonly setup: Setup;
  readonly position: Position;
}

export interface BotMove extends Cell {
  readonly action: Action;
}

/** A bot that is not built in. Run it off the main thread, so that a loop in it can be stopped. */
export interface Bot {
  readonly name: string;
  /** `signal` aborts when the player takes the board back. */
  move(turn: BotTurn, signal: AbortSignal): Promise<BotMove>;
}

/** Lets a Player choose moves in a game that it knows only as positions. */
export function botOf(player: Player, name: string = player.constructor.name): Bot {
  let seen: { readonly game: string; readonly mirror: Mirror } | undefined;
  return {
    name,
    async move({ game, setup, position }, signal): Promise<BotMove> {
      if (seen?.game !== game) {
        seen = { game, mirror: new Mirror(position) };
        await Promise.resolve(player.start(setup));
      }
      seen.mirror.show(position);
      const { action, x, y } = Command.from(await player.nextCommand(seen.mirror.view, signal));
      return { action, x, y };
    },
  };
}
