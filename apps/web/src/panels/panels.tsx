import { loading } from '@minesweeper/messages/web';
import { progressOf } from '@minesweeper/play';
import type { FunctionComponent, VNode } from 'preact';
import { loaded, type ClientProps } from '../client/client.ts';
import type { OpenPanel } from '../client/panel-stack.ts';
import { Problem, useLoaded } from '../forms/attempt.tsx';
import { IsTopPanel } from '../forms/panel-keys.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { Dialog } from './dialog.tsx';
import { PANELS } from './registry.ts';

type Contents = FunctionComponent<ClientProps>;

/** The components that have been downloaded, so that a panel opens at once the next time. */
const components = new Map<string, Contents>();

export function Panels({ client }: ClientProps): VNode {
  const { shown } = client.panels;
  return (
    <>
      {shown.map((panel) => (
        <IsTopPanel.Provider key={panel} value={panel === shown.at(-1)}>
          <Panel client={client} panel={panel} />
        </IsTopPanel.Provider>
      ))}
    </>
  );
}

function Panel({ client, panel }: ClientProps & { panel: OpenPanel }): VNode {
  const { title, load, size } = PANELS[panel.name];
  const { error } = useLoaded(async () => {
    components.set(panel.name, (await loaded(load())).default as Contents);
  });
  const Contents = components.get(panel.name);
  const close = (): unknown => client.panels.shown.at(-1) === panel && client.panels.close();
  return (
    <Dialog title={title()} size={size} close={close}>
      {Contents && <Contents client={client} {...panel.props} />}
      {!Contents && !error && <ProgressBar progress={progressOf(loading())} />}
      <Problem error={error} />
    </Dialog>
  );
}
