import { HOW_TO_PLAY, keyHelp, MOUSE_HELP, type HelpRow } from '@minesweeper/old-play/help';
import type { VNode } from 'preact';

const TOUCH_HELP: readonly HelpRow[] = [
  { input: 'Tap', does: 'Open; on a number, chord' },
  { input: 'Hold', does: 'Flag' },
  { input: 'Flag mode', does: 'Swap opening and flagging' },
  { input: 'Drag, pinch', does: 'Pan, zoom' },
];

export function Help(): VNode {
  return (
    <>
      <p>{HOW_TO_PLAY}</p>
      <div class="pair">
        <div>
          <h3>Mouse</h3>
          <HelpList rows={[...MOUSE_HELP, { input: 'Ctrl+wheel', does: 'Zoom' }]} />
        </div>
        <div>
          <h3>Touch</h3>
          <HelpList rows={TOUCH_HELP} />
        </div>
      </div>
      <div>
        <h3>Keys</h3>
        <HelpList rows={keyHelp().filter(({ control }) => control !== 'quit')} keys />
      </div>
    </>
  );
}

export function HelpList({ rows, keys }: { rows: readonly HelpRow[]; keys?: boolean }): VNode {
  return (
    <dl class={keys ? 'help keys' : 'help'}>
      {rows.map(({ input, does }) => (
        <div>
          <dt>{keys ? input.split(' ').map((key) => <kbd>{key}</kbd>) : input}</dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
