import { parseCount, type BoardSpec } from '@minesweeper/core';
import { theHeight, theMineCount, theWidth } from '@minesweeper/messages/rules';
import * as words from '@minesweeper/messages/web-panels';
import type { VNode } from 'preact';
import { TextField } from './fields.tsx';

const PARTS = ['width', 'height', 'mines'] as const;

/** A board's size and mine count as they are being typed. */
export type TypedSpec = Record<keyof BoardSpec, string | number>;

export function specFrom({ width, height, mines }: TypedSpec): BoardSpec {
  return {
    width: parseCount(theWidth(), `${width}`),
    height: parseCount(theHeight(), `${height}`),
    mines: parseCount(theMineCount(), `${mines}`),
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
          label={words[part]()}
          value={`${props.value[part]}`}
          onChange={(text) => props.onChange({ ...props.value, [part]: text })}
        />
      ))}
    </div>
  );
}
