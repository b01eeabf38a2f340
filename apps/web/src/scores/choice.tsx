import type { Message } from '@minesweeper/messages';
import type { VNode } from 'preact';
import { Select } from '../forms/fields.tsx';

interface ChoiceProps<T> {
  readonly label: Message;
  readonly options: readonly (readonly [value: T, label: Message])[];
  readonly value: T;
  readonly onChange: (value: T) => void;
}

/** A Select among values that need not be text. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): VNode {
  return (
    <Select
      label={label}
      options={options.map(([, name], i) => [String(i), name])}
      value={String(options.findIndex(([option]) => option === value))}
      onChange={(index) => onChange(options[Number(index)][0])}
    />
  );
}
