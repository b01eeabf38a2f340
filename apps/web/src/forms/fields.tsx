import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../widgets/button.tsx';

interface Props<T> {
  readonly label: string;
  /** A line of explanation under the label. */
  readonly note?: string;
  readonly value: T;
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

type Options<T> = readonly (readonly [value: T, label: string])[];

export function Field(props: { label: string; note?: string; children: ComponentChildren }): VNode {
  return (
    <label class="labelled">
      <span>
        {props.label}
        {props.note && <small>{props.note}</small>}
      </span>
      {props.children}
    </label>
  );
}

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
          <option value={option}>{label}</option>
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

/** A number is taken as text too, so that it is the rules that refuse a bad one, in their words. */
export function TextField(props: Props<string> & { numeric?: boolean }): VNode {
  return (
    <Field label={props.label} note={props.note}>
      <input
        type="text"
        inputMode={props.numeric ? 'numeric' : 'text'}
        maxLength={LONGEST_TEXT}
        value={props.value}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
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
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <Button label={name} pressed={option === value} onClick={() => onChange(option)} />
      ))}
    </div>
  );
}
