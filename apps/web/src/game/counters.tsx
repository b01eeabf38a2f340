import type { Message } from '@minesweeper/messages';
import * as labels from '@minesweeper/messages/labels';
import * as text from '@minesweeper/messages/web';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Icon } from '../widgets/icon.tsx';
import { ICONS } from '../widgets/icons.ts';

export function Counters({ client }: ClientProps): VNode {
  const { minesLeft, timeMs, clicks, title, assisted } = client.state;
  const counter = (id: string, icon: string, label: Message, value: number): VNode => (
    <div class="counter">
      <Icon shape={icon} />
      <span>{format(label)}</span>
      <b id={id}>{value}</b>
    </div>
  );
  return (
    <div class="counters">
      {counter('mines', ICONS.flag, text.minesLeft(), minesLeft)}
      {counter('time', ICONS.clock, labels.time(), Math.floor(timeMs / 1000))}
      {counter('clicks', ICONS.clicks, labels.clicks(), clicks)}
      <p id="title">{format(assisted ? text.assistedTitle({ title }) : title)}</p>
    </div>
  );
}
