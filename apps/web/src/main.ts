// One script is both the page and, when the page starts it as a worker, the coach. That way the
// rules, which both need, are downloaded once.
import type { CoachRequest } from '@minesweeper/old-play';
import { startPage } from './game/page.ts';

if ('document' in globalThis) {
  startPage(import.meta.url);
} else {
  const coach = import('./coach/worker.ts');
  onmessage = ({ data }: MessageEvent<CoachRequest>): void =>
    void coach.then(({ answer }) => answer(data), reportError);
}
