import { MinesweeperError } from '@minesweeper/core';
import { needsCommand } from '@minesweeper/messages/bot-faults';
import { checkBotExists } from '../loading/bot-file.ts';
import { isHandIn, isOutsider, type Entrant } from '../match.ts';
import type { Standing } from '../results/standing.ts';
import { playShard, type ShardPlan, type Supervision } from './play-shard.ts';
import { playInRunner } from './runner.ts';

export interface ArenaOptions extends ShardPlan, Supervision {
  /** The URL of a script that calls `serveAsRunner`. */
  readonly runner: string;
}

/** Plays a shard of a match, and gives a Standing for each bot. */
export function runArena({
  runner,
  signal,
  onProgress,
  ...plan
}: ArenaOptions): Promise<Standing[]> {
  const { entrants } = plan.match;
  entrants.forEach(checkEntrant);
  return entrants.some(isOutsider)
    ? playInRunner(runner, plan, { signal, onProgress })
    : playShard(plan, { signal, onProgress });
}

function checkEntrant(entrant: Entrant): void {
  if (isHandIn(entrant)) return;
  if (entrant.kind === 'bot') checkBotExists(entrant.name);
  else if (entrant.name.trim() === '') throw new MinesweeperError('bad-option', needsCommand());
}
