// What the tests in a real browser can call. The same script runs as a worker, which imports a file.
import * as scores from '@minesweeper/scores';
import { openBrowserStore } from '../src/browser/index.ts';
import * as history from '../src/history/index.ts';
import * as builders from './games.ts';

export const api = {
  store: openBrowserStore(),
  openBrowserStore,
  ...scores,
  ...history,
  ...builders,
};

Object.assign(globalThis, { api });
if (typeof document === 'undefined') {
  onmessage = async ({ data }) =>
    postMessage(await api.importGames(api.store, api.fileSources([data])));
}
