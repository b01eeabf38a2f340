import { boardFiguresOf, gridOf, type GameRecord, type Pattern } from '@minesweeper/core';
import { isMistake, judgeGame, type Judged } from '../review/judge-game.ts';
import { clickUsesOf, type ClickUses } from './click-uses.ts';

export type Ending = 'won' | 'luck' | 'error';

/** An open or a chord, after the first. */
interface Decision {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly pattern: Pattern;
  readonly missed: boolean;
  /**
   * The longest wait since the open or chord before. Flags may lie between the two: the thinking
   * shows before one of them, and the time to place the others is no thinking.
   */
  readonly thoughtMs: number;
}

/** All that the insights need of one game. */
export interface Digest {
  readonly ending: Ending;
  readonly decisions: readonly Decision[];
  readonly mistakes: readonly Judged[];
  readonly uses: ClickUses;
  readonly unusedFlags: readonly number[];
  /** For a win only, since ZiNi is a figure of the whole board. */
  readonly zini?: number;
}

/** Whether a game shows its player's own habits. A bot's game is marked as assisted too. */
export function showsHabits({ outcome, assists, continues, mines }: GameRecord): boolean {
  return outcome !== 'unfinished' && assists.length === 0 && !continues && mines !== null;
}

export function digestOf(record: GameRecord): Digest {
  const decisions: Decision[] = [];
  const mistakes: Judged[] = [];
  let [previousMs, thoughtMs] = [0, 0];
  for (const { index, move, judged } of judgeGame(record)) {
    thoughtMs = Math.max(thoughtMs, move.timeMs - previousMs);
    previousMs = move.timeMs;
    if (!judged) continue;
    const missed = isMistake(judged);
    if (missed) mistakes.push(judged);
    if (judged.pattern) decisions.push({ index, pattern: judged.pattern, missed, thoughtMs });
    thoughtMs = 0;
  }
  const isWon = record.outcome === 'won';
  return {
    ending: isWon ? 'won' : mistakes.at(-1)?.isFatal ? 'error' : 'luck',
    decisions,
    mistakes,
    ...clickUsesOf(record),
    ...(isWon && { zini: boardFiguresOf(gridOf(record)).zini }),
  };
}
