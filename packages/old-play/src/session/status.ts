import { printable, specOf } from '@minesweeper/core';
import type { Round } from '../round/round.ts';
import { boardTitle, rulesText } from '../wording/figures.ts';

/** `ready` is before the first open; `handover` is a duel waiting for its next player. */
export type Phase = 'ready' | 'playing' | 'paused' | 'handover' | 'won' | 'lost';

export interface Status {
  readonly phase: Phase;
  /** The board, any unusual rules, and in a duel who is playing. */
  readonly title: string;
  readonly timeMs: number;
  readonly minesLeft: number;
  readonly clicks: number;
  readonly assisted: boolean;
}

export function statusOf(round: Round): Status {
  const { view, deal, timeMs, clicks, assisted } = round;
  const board = deal.origin === 'daily' ? ['Daily'] : [boardTitle(specOf(view)), variantOf(round)];
  const title = [deal.origin === 'duel' && deal.player, ...board].filter(Boolean).join(', ');
  const minesLeft = round.outcome === 'won' ? 0 : view.minesLeft;
  return { phase: phaseOf(round), title: printable(title), timeMs, minesLeft, clicks, assisted };
}

// A given layout moves no mine, so its first-move rule tells the player nothing.
function variantOf({ deal }: Round): string {
  const given = ['board', 'code', 'retry', 'duel'].includes(deal.origin);
  return rulesText(given ? { ...deal.rules, firstMove: 'opening' } : deal.rules);
}

function phaseOf({ outcome, paused, started }: Round): Phase {
  if (outcome !== 'unfinished') return outcome;
  if (paused) return started ? 'paused' : 'handover';
  return started ? 'playing' : 'ready';
}
