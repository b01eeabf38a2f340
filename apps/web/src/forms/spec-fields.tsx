import { parseCount, type BoardSpec } from '@minesweeper/core';
import { capitalised } from '@minesweeper/old-play';
import type { VNode } from 'preact';
import { TextField } from './fields.tsx';

const PARTS = ['width', 'height', 'mines'] as const;

/** A board's size and mine count as they are being typed. */
export type TypedSpec = Record<keyof BoardSpec, string | number>;

export function specFrom({ width, height, mines }: TypedSpec): BoardSpec {
  return {
    width: parseCount('The width', `${width}`),
    height: parseCount('The height', `${height}`),
    mines: parseCount('The mine count', `${mines}`),
  };
}

export function SpecFields(props: {
  value: TypedSpec;
  onChange: (spec: TypedSpec) => void;
}): VNode {
  return (
    <div class="trio">
      {PARTS.map((part) => (
        <TextField
          numeric
          label={capitalised(part)}
          value={`${props.value[part]}`}
          onChange={(text) => props.onChange({ ...props.value, [part]: text })}
        />
      ))}
    </div>
  );
}
