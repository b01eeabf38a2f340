import type { ComponentChildren, VNode } from 'preact';
import { Icon, ICONS } from '../widgets/icon.tsx';

interface CounterProps {
  readonly label: string;
  readonly icon: string;
  readonly value: string | number;
}

export function Counter({ label, icon, value }: CounterProps): VNode {
  return (
    <div class="counter">
      <Icon shape={icon} />
      <span>{label}</span>
      <b>{value}</b>
    </div>
  );
}

interface CountersProps {
  readonly minesLeft: number;
  readonly seconds: string | number;
  readonly children?: ComponentChildren;
}

export function Counters({ minesLeft, seconds, children }: CountersProps): VNode {
  return (
    <div class="counters">
      <Counter label="Mines left" icon={ICONS.flag} value={minesLeft} />
      <Counter label="Time" icon={ICONS.clock} value={seconds} />
      {children}
    </div>
  );
}
