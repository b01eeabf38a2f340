import type { Message } from '@minesweeper/messages';
import { late } from '@minesweeper/messages/bot-faults';
import type { Ledger } from './ledger.ts';

const TICK_MS = 50;

/**
 * Calls `onHang` once the ledger has stood still for the limit of its stage, and gives the function
 * that ends the watch. It counts ticks, not time, so that a run which was suspended finds no bot late.
 */
export function watchForHang(
  ledger: Ledger,
  limitsMs: Readonly<Record<number, number | undefined>>,
  onHang: (reason: Message) => void,
): () => void {
  let beat = ledger.beat;
  let silentMs = 0;
  const timer = setInterval(() => {
    const last = beat;
    beat = ledger.beat;
    silentMs = beat === last ? silentMs + TICK_MS : 0;
    const limitMs = limitsMs[ledger.stage] ?? Infinity;
    if (silentMs >= limitMs) onHang(late({ seconds: limitMs / 1000 }));
  }, TICK_MS);
  return () => clearInterval(timer);
}
