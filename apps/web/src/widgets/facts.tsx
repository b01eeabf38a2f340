import type { Message, Value } from '@minesweeper/messages';
import type { VNode } from 'preact';
import { format } from '../client/language.ts';

export interface Fact {
  readonly name: Message;
  readonly value: Value;
  readonly meaning?: Message;
}

/** Figures in tiles, each under its name. */
export function Facts({ facts }: { facts: readonly Fact[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(({ name, value, meaning }) => (
        <div title={meaning && format(meaning)}>
          <dt>{format(name)}</dt>
          <dd>{format(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
