import { actionOfControl, controlOfKey, OFFERS } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { usePanelKeys } from '../forms/panel-keys.ts';
import { Button } from '../widgets/button.tsx';
import { MENU, type MenuEntry } from './menu-entries.ts';

export default function Menu({ client }: ClientProps): VNode {
  const { offers } = client.state;
  const isRefused = ({ control }: MenuEntry): boolean =>
    OFFERS.some((offer) => offer === control && !offers.includes(offer));
  const choose = (entry: MenuEntry): void => {
    if (entry.panel !== undefined) client.panels.replace(entry.panel);
    else void client.play('action' in entry ? entry.action : actionOfControl(entry.control));
  };
  usePanelKeys((key, { repeat }) => {
    const control = repeat ? undefined : controlOfKey(key, client.keys);
    const entries = MENU.flatMap(([, entries]) => entries);
    const entry = control && entries.find((entry) => entry.control === control);
    if (control === 'menu') client.panels.close();
    else if (entry) choose(entry);
    return control === 'menu' || entry;
  });
  const groups = MENU.map(
    ([title, entries]) => [title, entries.filter(({ isShown }) => isShown?.() ?? true)] as const,
  );
  return (
    <div class="menu">
      {groups
        .filter(([, entries]) => entries.length > 0)
        .map(([title, entries]) => (
          <div>
            <h3>{format(title())}</h3>
            {entries.map((entry) => (
              <Button
                label={entry.label()}
                icon={entry.icon}
                shortcut={entry.control && client.keys[entry.control][0]}
                disabled={isRefused(entry)}
                onClick={() => choose(entry)}
              />
            ))}
          </div>
        ))}
    </div>
  );
}
