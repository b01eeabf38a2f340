import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { FileButton } from '../forms/file-button.tsx';
import type { PanelProps } from '../panels/dialog.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { exportFile, importFiles, type Report } from './history-files.ts';
import { withStore } from './stored.ts';

const MOST_PROBLEMS_SHOWN = 20;

/** Moves the history out of this browser and into it. */
export function Transfer({ client, screen }: PanelProps): VNode {
  const [error, attempt] = useAttempt();
  const [report, setReport] = useState<Report>();
  const [busy, setBusy] = useState(false);
  const control = useRef<AbortController>(null);
  const cancel = (): void => control.current?.abort();

  const run = async (task: readonly File[] | 'history' | 'csv'): Promise<void> => {
    cancel();
    const { signal } = (control.current = new AbortController());
    setBusy(true);
    setReport(undefined);
    await attempt(() =>
      withStore(client, (store) =>
        typeof task === 'string'
          ? exportFile(store, task, signal)
          : importFiles(store, task, signal, setReport),
      ),
    );
    setBusy(false);
  };
  useEffect(() => {
    if (screen.files) void run(screen.files);
    return cancel;
  }, []);

  return (
    <>
      <p>
        Your games are kept in this browser alone. The history file takes all of them to another
        browser, or to the terminal with “minesweeper scores import”.
      </p>
      <div class="actions">
        <Button label="Export history" icon={ICONS.save} onClick={() => run('history')} />
        <Button label="Export CSV" icon={ICONS.save} onClick={() => run('csv')} />
      </div>
      <div class="drop">
        <FileButton label="Import" onPick={run} />
        <small>A history file, or any number of replays. Importing twice adds nothing.</small>
      </div>
      {busy && (
        <div class="progress">
          <progress aria-label="Working" />
          <Button label="Cancel" onClick={cancel} />
        </div>
      )}
      <p role="status">{report?.text}</p>
      <Problem error={error} />
      {report?.problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
        <Problem error={problem} />
      ))}
    </>
  );
}
