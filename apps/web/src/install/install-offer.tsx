import { install, installOnIos } from '@minesweeper/messages/feel';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { installPrompt } from './install-prompt.ts';

/** A button that installs the client, or on iOS the way to do it. Once it is installed, nothing. */
export function InstallOffer(): VNode | null {
  const offer = installPrompt.value;
  const accept = (): void => {
    // A prompt can be shown only once.
    installPrompt.value = undefined;
    void offer?.prompt();
  };
  if (offer) return <Button label={install()} onClick={accept} />;
  const isIosBrowser =
    'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  return isIosBrowser ? <p class="tip">{format(installOnIos())}</p> : null;
}
