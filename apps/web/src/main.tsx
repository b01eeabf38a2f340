import type { Message } from '@minesweeper/messages';
import { Session } from '@minesweeper/play';
import { openBrowserStore } from '@minesweeper/storage/browser';
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { Client } from './client/client.ts';
import { followLanguage } from './client/follow-language.ts';
import { arrive } from './client/links.ts';
import { followTheme } from './client/theme.ts';
import { startCoach } from './coach/start-coach.ts';
import { GameScreen } from './game/game-screen.tsx';
import { guardAgainstDoubleClicks } from './input/double-click.ts';
import { keepInstallPrompt } from './install/install-prompt.ts';
import { keepOfflineCopy } from './install/offline-copy.ts';
import { keepBookmark } from './learn/bookmark.ts';
import { followDevice, webLesson } from './learn/starters.ts';
import { Panels } from './panels/panels.tsx';

/** The page waits this long for the saved or linked game, so that no other board flashes up first. */
const FIRST_BOARD_MS = 400;
/** And this long for its language. After that it starts in English, and changes when it can. */
const CATALOGUE_MS = 2000;

/** Waits until the next frame is painted, or the tab is on its way out and will paint no more. */
async function afterPaint(): Promise<void> {
  if (document.hidden) return;
  await new Promise((proceed) => {
    requestAnimationFrame(() => setTimeout(proceed));
    onpagehide = document.onvisibilitychange = proceed;
  });
}

function followWindow(client: Client): void {
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) client.dispatch({ type: 'away' });
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (client.panels.shown.at(-1)?.name === 'open') client.panels.close();
    // A folder can be told from a file only now, while the event lasts.
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    if (entries.some(({ isDirectory }) => isDirectory))
      client.panels.open('scores', { files: entries });
    else client.panels.open('open', { files });
  });
}

async function start(): Promise<void> {
  keepInstallPrompt();
  const upgrade = signal<Message>();
  const store = openBrowserStore({ onProgress: (message) => (upgrade.value = message) });
  const coach = startCoach();
  const session = await Session.open({
    store,
    coach,
    beforeSave: afterPaint,
    lesson: webLesson,
    offersTutorial: true,
  });
  const client = new Client(session, store, coach);
  followTheme(client);
  followWindow(client);
  followDevice();
  guardAgainstDoubleClicks();
  effect(() => void (client.background.value = upgrade.value && { message: upgrade.value }));

  const arrived = arrive(client).then(() => (upgrade.value = undefined));
  const atMost = (ms: number, work: Promise<unknown>): Promise<unknown> =>
    Promise.race([work, new Promise((proceed) => setTimeout(proceed, ms))]);
  const worded = followLanguage(client, arrived);
  await Promise.all([atMost(FIRST_BOARD_MS, arrived), atMost(CATALOGUE_MS, worded)]);
  const app = document.getElementById('app') as HTMLElement;
  render(
    <>
      <GameScreen client={client} />
      <Panels client={client} />
    </>,
    app,
  );
  await Promise.all([arrived, worded]);
  keepBookmark(client);
  app.ariaBusy = 'false';
  // Where service workers are refused, the game only lacks its offline copy.
  if (import.meta.env.PROD) keepOfflineCopy().catch(() => undefined);
}

void start();
