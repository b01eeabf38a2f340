import { WorkerCoach } from '@minesweeper/play';
import { openBrowserStore } from '@minesweeper/play/browser';
import { render } from 'preact';
import './style/themes.css';
import './style/base.css';
import './board/board.css';
import './game/game.css';
import { Client } from './client/client.ts';
import { Game } from './game/game.tsx';
import { followKeys } from './input/keyboard.ts';

const coach = new WorkerCoach((onReply, onCrash) => {
  const worker = new Worker(new URL('client/coach-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Parameters<typeof onReply>[0]>) => onReply(data);
  worker.onerror = ({ message }) => onCrash(message ?? 'its file did not load.');
  return worker;
});
const store = openBrowserStore();
const client = new Client(store, store.settingsNow(), coach);

render(<Game client={client} />, document.body);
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
