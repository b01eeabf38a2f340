import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClientProps, Screen } from '../client/client.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

export interface PanelProps extends ClientProps {
  readonly screen: Screen;
}

interface DialogProps extends PanelProps {
  readonly title: string;
  readonly size?: string;
  readonly children: ComponentChildren;
}

/** The browser's own modal dialog, which holds the focus and closes on Escape or a phone's Back. */
export function Dialog({ client, screen, title, size, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  const leave = (): void => {
    if (client.screen !== screen) return;
    if (screen.back) void client.show(screen.back);
    else client.backToGame();
  };
  return (
    <dialog
      ref={dialog}
      class={size}
      aria-labelledby="panel-title"
      onCancel={({ target }) => target === dialog.current && leave()}
      onClose={leave}
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      // Not at the press, or the rest of a tap would land on what lies beneath. Nor by the rest of
      // a double click that opened the panel.
      onClick={({ target, detail }) =>
        target === dialog.current && pressedOutside.current && detail < 2 && leave()
      }
    >
      <div class="heading">
        <h2 id="panel-title">{title}</h2>
        <Button label="Close" look="quiet compact" icon={ICONS.cancel} onClick={leave} />
      </div>
      <div class="contents" tabIndex={0} role="group" aria-labelledby="panel-title" autofocus>
        {children}
      </div>
    </dialog>
  );
}
