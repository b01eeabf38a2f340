import type { Message } from '@minesweeper/messages';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';
import { Button } from '../widgets/button.tsx';
import { Field, type FieldProps } from './field.tsx';

interface Props<T> extends FieldProps {
  readonly value: T;
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

type Options<T> = readonly (readonly [value: T, label: Message])[];

export function Switch({ value, disabled, onChange, ...field }: Props<boolean>): VNode {
  return (
    <Field {...field}>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </Field>
  );
}

export function Select<T extends string>(props: Props<T> & { options: Options<T> }): VNode {
  const { value, disabled, options, onChange } = props;
  return (
    <Field label={props.label} note={props.note}>
      <select
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.value as T)}
      >
        {options.map(([option, label]) => (
          <option value={option}>{format(label)}</option>
        ))}
      </select>
    </Field>
  );
}

export function Slider(
  props: Props<number> & { least: number; most: number; step: number },
): VNode {
  return (
    <Field label={props.label} note={props.note}>
      <input
        type="range"
        min={props.least}
        max={props.most}
        step={props.step}
        value={props.value}
        disabled={props.disabled}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

const LONGEST_TEXT = 40;

function focus(input: HTMLElement | null): void {
  input?.focus();
}

/** A number is taken as text too, so that it is the rules that refuse a bad one, in their words. */
export function TextField(
  props: Props<string> & { numeric?: boolean; takesFocus?: boolean; longest?: number },
): VNode {
  return (
    <Field label={props.label} note={props.note}>
      <input
        type="text"
        inputMode={props.numeric ? 'numeric' : 'text'}
        ref={props.takesFocus ? focus : undefined}
        maxLength={props.longest ?? LONGEST_TEXT}
        value={props.value}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </Field>
  );
}

export function TextArea({ value, onChange, ...field }: Props<string>): VNode {
  return (
    <Field {...field}>
      <textarea
        rows={4}
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </Field>
  );
}

/** One of a few choices, all in sight. */
export function Segments<T>({
  label,
  value,
  options,
  onChange,
}: Props<T> & { options: Options<T> }): VNode {
  return (
    <div class="segments" role="group" aria-label={format(label)}>
      {options.map(([option, name]) => (
        <Button label={name} pressed={option === value} onClick={() => onChange(option)} />
      ))}
    </div>
  );
}
