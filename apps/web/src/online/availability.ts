import { signal } from '@preact/signals';
import { GAME_SERVER_MARK } from '../server/game-server-mark.ts';

const isMarked = document.querySelector(`meta[name="${GAME_SERVER_MARK}"]`) !== null;
const answers = signal(isMarked && navigator.onLine);

/** False on a static host, and in an offline copy of a game server's page. It is reactive. */
export function hasGameServer(): boolean {
  // A server that was restarting at the last look may be back.
  if (isMarked && !answers.value && navigator.onLine) check();
  return answers.value;
}

function check(): void {
  fetch('api/server', { method: 'HEAD' }).then(
    ({ ok }) => (answers.value = ok),
    () => (answers.value = false),
  );
}

if (isMarked) {
  check();
  for (const event of ['online', 'offline', 'focus']) addEventListener(event, check);
}
