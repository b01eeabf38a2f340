import type { Coach } from '@minesweeper/old-play';
import { openBrowserStore } from '@minesweeper/old-play/browser';
import { Client } from '../client/client.ts';
import { followKeys } from '../input/keyboard.ts';
import { afterPaint } from './after-paint.ts';
import { GameScreen } from './game-screen.ts';

/** `coachScript` is the address of what to run as the coach's worker. */
export function startPage(coachScript: string): void {
  const store = openBrowserStore();
  const client = new Client(
    { store, beforeSave: afterPaint, coach: coachOnDemand(coachScript) },
    store.settingsNow(),
  );
  const screen = new GameScreen(client);
  // One move makes several changes, which are drawn together.
  let due: Promise<void> | undefined;
  client.onChange = () =>
    void (due ??= Promise.resolve().then(() => {
      due = undefined;
      screen.draw();
      client.panels?.drawPanels(client);
    }));

  followKeys(client.player, (control) => client.act(control));
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) client.session.table.pause();
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void client.show({ name: 'open', files });
  });

  void client.arrive().then(() => {
    // Where service workers are refused, the game only lacks its offline copy.
    if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
  });
}

function coachOnDemand(script: string): Coach {
  let coach: Coach | undefined;
  return {
    async ask(topic, question, watch) {
      const { startCoach } = await import('../coach/start-coach.ts');
      return (coach ??= startCoach(script)).ask(topic, question, watch);
    },
  };
}
