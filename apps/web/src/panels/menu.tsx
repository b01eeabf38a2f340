import { controlOfKey, KEYS, type Control } from '@minesweeper/old-play';
import { keyHelp } from '@minesweeper/old-play/help';
import type { VNode } from 'preact';
import type { PanelName } from '../client/client.ts';
import { usePanelKeys } from '../forms/panel-keys.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import type { PanelProps } from './dialog.tsx';

type Entry = Control | [panel: PanelName & keyof typeof ICONS, label: string];

const GROUPS: Record<string, readonly Entry[]> = {
  Play: ['new', 'retry', ['boards', 'Pick a board'], 'daily', 'duel'],
  Learn: ['hint', 'odds', 'review', ['analysis', 'Analysis board'], ['bots', 'Let a bot play']],
  More: ['scores', 'code', ['open', 'Open a code or file'], ['settings', 'Settings'], 'help'],
};

export function Menu({ client }: PanelProps): VNode {
  const act = (control: Control): true => {
    client.backToGame();
    if (control !== 'menu') client.act(control);
    return true;
  };
  usePanelKeys((key) => {
    const control = controlOfKey(key);
    const listed = ['menu', 'bot', ...Object.values(GROUPS).flat()].includes(control as Control);
    return listed && act(control as Control);
  });
  const button = (entry: Entry): VNode =>
    typeof entry === 'string' ? (
      <Button
        label={nameOf(entry)}
        icon={ICONS[entry as keyof typeof ICONS]}
        shortcut={KEYS[entry][0]}
        onClick={() => act(entry)}
      />
    ) : (
      <Button
        label={entry[1]}
        icon={ICONS[entry[0]]}
        shortcut={entry[0] === 'bots' ? KEYS.bot[0] : undefined}
        onClick={() => client.show({ name: entry[0] })}
      />
    );
  return (
    <div class="menu">
      {Object.entries(GROUPS).map(([title, entries]) => (
        <div>
          <h3>{title}</h3>
          {entries.map(button)}
        </div>
      ))}
    </div>
  );
}

/** What the key help calls a control, less any remark after a semicolon. */
function nameOf(control: Control): string {
  return (
    keyHelp()
      .find((row) => row.control === control)
      ?.does.split(';')[0] ?? control
  );
}
