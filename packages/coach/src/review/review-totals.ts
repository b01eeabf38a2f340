import type { GameRecord, Review, Verdict } from '@minesweeper/core';
import { isMistake } from './judge-game.ts';

/** The sums of several reviews. Unlike the insights, they count every game, a bot's too. */
export class ReviewTotals {
  games: number = 0;
  won: number = 0;
  readonly losses: { luck: number; error: number } = { luck: 0, error: 0 };
  unfinished: number = 0;
  readonly verdicts: Record<Verdict, number> = {
    certain: 0,
    'good-guess': 0,
    'poor-guess': 0,
    'needless-guess': 0,
    'provable-mine': 0,
  };
  wrongFlags: number = 0;

  add({ outcome }: GameRecord, { moves, wrongFlags }: Review): void {
    const last = moves.at(-1);
    this.games++;
    if (outcome === 'lost') this.losses[last && isMistake(last) ? 'error' : 'luck']++;
    else this[outcome]++;
    for (const { verdict } of moves) this.verdicts[verdict]++;
    this.wrongFlags += wrongFlags.length;
  }
}
