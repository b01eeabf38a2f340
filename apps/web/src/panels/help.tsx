import * as controls from '@minesweeper/messages/controls';
import { flagMode } from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import { keyHelp, mouseHelp, type HelpRow } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';

const TOUCH_HELP: readonly HelpRow[] = [
  { input: text.tap(), does: controls.leftClickDoes() },
  { input: text.hold(), does: controls.flag() },
  { input: flagMode(), does: text.swaps() },
  { input: text.dragPinch(), does: text.panZoom() },
];

export default function Help({ client }: ClientProps): VNode {
  return (
    <>
      <p>{format(controls.howToPlay())}</p>
      <div class="pair">
        <div>
          <h3>{format(text.mouse())}</h3>
          <HelpList rows={[...mouseHelp(), { input: text.ctrlWheel(), does: text.zoom() }]} />
        </div>
        <div class="for-touch">
          <h3>{format(text.touch())}</h3>
          <HelpList rows={TOUCH_HELP} />
        </div>
      </div>
      <div>
        <h3>{format(text.keys())}</h3>
        <HelpList rows={keyHelp(client.keys).filter(({ control }) => control !== 'quit')} keys />
      </div>
    </>
  );
}

export function HelpList({ rows, keys }: { rows: readonly HelpRow[]; keys?: boolean }): VNode {
  return (
    <dl class={keys ? 'help keys' : 'help'}>
      {rows.map(({ input, does }) => (
        <div>
          <dt>
            {keys
              ? format(input)
                  .split(' ')
                  .map((key) => <kbd>{key}</kbd>)
              : format(input)}
          </dt>
          <dd>{format(does)}</dd>
        </div>
      ))}
    </dl>
  );
}
