import { signal, type Signal } from '@preact/signals';

/** Every tab of this copy of the client holds it, so that a tab can tell whether it is alone. */
const TAB_LOCK = `tab:${new URL('.', location.href).pathname}`;

/** The service worker of a newer version, once that has all its files. */
export const waitingUpdate: Signal<ServiceWorker | undefined> = signal();

/** Keeps the client's files for use offline, and watches for a newer version of them. */
export async function keepOfflineCopy(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  void navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {}));
  const look = (): void => {
    // The very first worker also waits for a moment, and is no update.
    waitingUpdate.value = (registration.active && registration.waiting) ?? undefined;
    registration.installing?.addEventListener('statechange', look);
  };
  registration.onupdatefound = look;
  look();
  // An installed app may stay open for weeks, and a browser checks only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

/** Loads the newer version. It declines while another tab is open, whose game needs the old files. */
export async function takeUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) return false;
  const worker = waitingUpdate.value;
  worker?.addEventListener('statechange', () => worker.state === 'activated' && location.reload());
  worker?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
