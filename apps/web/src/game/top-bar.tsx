import { levelOf, specOf } from '@minesweeper/core';
import { capitalised, type Control } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button } from '../widgets/button.tsx';
import { Icon, ICONS } from '../widgets/icon.tsx';
import { ControlButton } from './control-button.tsx';

const BOARDS: readonly Control[] = ['beginner', 'intermediate', 'expert', 'daily'];
const PANELS: readonly Control[] = ['duel', 'scores', 'help', 'menu'];

export function TopBar({ client }: ClientProps): VNode {
  const { deal, view } = client.session.round;
  const current = deal.origin === 'daily' ? 'daily' : levelOf(specOf(view));
  const isCustom = !BOARDS.includes(current as Control);
  const pickBoard = (): Promise<void> => client.show({ name: 'boards' });
  const button = (control: Control, look: string, pressed?: boolean): VNode => (
    <ControlButton {...{ client, control, look, pressed }} label={capitalised(control)} />
  );
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>Minesweeper</span>
      </h1>
      <nav class="segments" aria-label="Boards">
        {BOARDS.map((control) => button(control, '', control === current))}
        <Button label="Custom" pressed={isCustom} onClick={pickBoard} />
      </nav>
      <Button look="picker" label={capitalised(current ?? 'custom')} onClick={pickBoard}>
        <Icon shape={ICONS.down} />
      </Button>
      <nav aria-label="More">{PANELS.map((control) => button(control, `quiet to-${control}`))}</nav>
    </header>
  );
}
