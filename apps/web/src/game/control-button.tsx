import { KEYS, type Control } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button, type ButtonProps } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icon.tsx';

type Props = ClientProps & ButtonProps & { readonly control: Control };

/** A button that does what a key does, and shows that key. */
export function ControlButton({ client, control, ...button }: Props): VNode {
  return (
    <Button
      icon={ICONS[control as keyof typeof ICONS]}
      shortcut={KEYS[control][0]}
      onClick={() => client.act(control)}
      {...button}
    />
  );
}
