import type { Store } from '../store/store.ts';
import { BrowserStore } from './browser-store.ts';

/** The Store of this origin. It touches nothing until it is used, so it works with storage denied. */
export function openBrowserStore(): Store & Pick<BrowserStore, 'settingsNow'> {
  return new BrowserStore();
}
