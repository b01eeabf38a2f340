import { LEVELS, MinesweeperError, specName, type LevelName } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/scores-command';
import {
  betweenDays,
  parseDay,
  playerName,
  playerTitle,
  type GameFilter,
} from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import { Option, type Command } from 'commander';
import { asArgument } from '../shell/board-options.ts';
import { tellUnknownName } from './unknown-name.ts';

/** The options that pick games, as commander gives them. */
export interface FilterFlags {
  readonly name?: string;
  readonly preset?: LevelName;
  readonly board?: string;
  readonly result?: 'won' | 'lost' | 'given-up';
  readonly style?: 'flag' | 'no-flag';
  readonly since?: Date;
  readonly until?: Date;
}

export function addFilterOptions(command: Command): Command {
  return command
    .option('--name <name>', format(text.nameHelp()))
    .addOption(
      new Option('--preset <name>', format(text.presetHelp()))
        .choices(Object.keys(LEVELS))
        .conflicts('board'),
    )
    .option('--board <WxH/M>', format(text.boardHelp()), asArgument(parseBoard))
    .addOption(new Option('--style <style>', format(text.styleHelp())).choices(['flag', 'no-flag']))
    .option('--since <day>', format(text.sinceHelp()), asArgument(parseDay))
    .option('--until <day>', format(text.untilHelp()), asArgument(parseDay));
}

export async function filterOf(store: Store, flags: FilterFlags): Promise<GameFilter> {
  const { name, preset, board, result, style, since, until } = flags;
  return {
    player: await playerPicked(store, name),
    board: preset ? specName(LEVELS[preset]) : board,
    outcome: result === 'given-up' ? 'unfinished' : result,
    noFlag: style && style === 'no-flag',
    ...betweenDays(since, until),
  };
}

/** The player that `--name` picks, if it is given. A name with no games is pointed out. */
export async function playerPicked(store: Store, typed?: string): Promise<string | undefined> {
  if (typed === undefined) return undefined;
  const player = await playerCalled(store, typed);
  if ((await store.summary(player)).recent.length === 0) {
    const others = (await store.players()).filter(({ games }) => games > 0);
    tellUnknownName(
      player,
      others.map(({ name }) => name),
    );
  }
  return player;
}

/** The word that tables show for the player with no name picks them, unless it is someone's name. */
export async function playerCalled(store: Store, typed: string): Promise<string> {
  const player = playerName(typed);
  if (player !== format(playerTitle(''))) return player;
  return (await store.entries({ player, limit: 1 })).total > 0 ? player : '';
}

/** The player that the settings name; or if they have no games, whoever played last. */
export async function currentPlayer(store: Store): Promise<string> {
  const { name } = await store.settings();
  const player = playerName(typeof name === 'string' ? name : '');
  if ((await store.summary(player)).recent.length > 0) return player;
  return playerName((await store.latest())?.player);
}

function parseBoard(typed: string): string {
  const match = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*\/\s*(\d+)\s*$/i.exec(typed.normalize('NFKC'));
  if (!match) throw new MinesweeperError('bad-option', text.notABoard({ text: typed }));
  const [width, height, mines] = match.slice(1).map(Number);
  return specName({ width, height, mines });
}
