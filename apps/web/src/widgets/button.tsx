import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon.tsx';

export interface ButtonProps {
  readonly label: string;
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

export function Button(props: ButtonProps): VNode {
  const { label, icon, shortcut, onClick } = props;
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={props.look}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-keyshortcuts={shortcut}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={onClick}
    >
      {icon && <Icon shape={icon} />}
      <span>{label}</span>
      {props.children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}
