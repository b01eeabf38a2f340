import type { Message } from '@minesweeper/messages';
import { withKey } from '@minesweeper/messages/web';
import { keyName } from '@minesweeper/play';
import type { ComponentChildren, VNode } from 'preact';
import { format } from '../client/language.ts';
import { Icon } from './icon.tsx';

export interface ButtonProps {
  readonly label: Message;
  readonly icon?: string;
  /** The key that does the same. */
  readonly shortcut?: string;
  /** `primary`, `quiet`, `compact` (the icon alone) and so on. */
  readonly look?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  /** Without it, the button submits its form. */
  readonly onClick?: () => unknown;
}

/** A click leaves the focus where it is, so that Space goes on playing and does not press the button again. */
export function leaveFocus(event: Event): void {
  event.preventDefault();
}

export function Button(props: ButtonProps): VNode {
  const { label, icon, shortcut, onClick } = props;
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={props.look}
      title={format(shortcut ? withKey({ label, key: keyName(shortcut) }) : label)}
      aria-keyshortcuts={shortcut}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onMouseDown={leaveFocus}
      onClick={onClick}
    >
      {icon && <Icon shape={icon} />}
      <span>{format(label)}</span>
      {props.children}
      {shortcut && <kbd aria-hidden="true">{keyName(shortcut)}</kbd>}
    </button>
  );
}
