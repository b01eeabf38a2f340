import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/web';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { format } from '../client/language.ts';
import { keepFocus } from '../input/keep-focus.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

interface DialogProps {
  readonly title: Message;
  readonly size?: string;
  readonly close: () => unknown;
  readonly children: ComponentChildren;
}

/** The browser's own modal dialog. It holds the focus, and gives it back when it closes. */
export function Dialog({ title, size, close, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const contents = useRef<HTMLDivElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    const stop = keepFocus(element, () => contents.current?.focus({ preventScroll: true }));
    return () => {
      stop();
      element.close();
    };
  }, []);
  // Escape is taken here, since a browser may close several dialogs at once for one press.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) close();
  };
  return (
    <dialog
      ref={dialog}
      class={size}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onClose={close}
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      // Not at the press, or the rest of a tap would land on what lies beneath.
      onClick={({ target }) => target === dialog.current && pressedOutside.current && close()}
    >
      <div class="heading">
        <h2 id={titleId}>{format(title)}</h2>
        <Button label={text.close()} look="quiet compact" icon={ICONS.cancel} onClick={close} />
      </div>
      <div
        class="contents"
        tabIndex={0}
        role="group"
        aria-labelledby={titleId}
        autofocus
        ref={contents}
      >
        {children}
      </div>
    </dialog>
  );
}
