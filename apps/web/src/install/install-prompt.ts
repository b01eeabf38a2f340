import { signal, type Signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Present while the browser is willing to install the client. Safari never says so. */
export const installPrompt: Signal<InstallPrompt | undefined> = signal();

export function keepInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would come up over the board.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => (installPrompt.value = undefined));
}
