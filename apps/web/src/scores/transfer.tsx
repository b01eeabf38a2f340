import * as text from '@minesweeper/messages/web-scores';
import { progressOf } from '@minesweeper/play';
import { playerName } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem } from '../forms/attempt.tsx';
import { TextField } from '../forms/fields.tsx';
import { FileButton } from '../forms/file-button.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import { exportFile, importFiles, transfer } from './transfer-job.ts';

export interface TransferProps extends ClientProps {
  /** Files that were dropped on the page. */
  readonly files?: readonly File[];
}

/** Dropped files are imported once, however often their tab is shown. */
const imported = new WeakSet<readonly File[]>();

/** Moves the history out of this browser and into it. */
export function Transfer({ client, files }: TransferProps): VNode {
  const { running, report, error } = transfer.value;
  const [owner, setOwner] = useState(client.state.player);
  const start = (files: readonly File[]): void => {
    imported.add(files);
    importFiles(client, files, playerName(owner));
  };
  useEffect(() => void (files && !imported.has(files) && start(files)), []);
  return (
    <>
      <p>{format(text.transferIntro())}</p>
      <div class="actions">
        <Button
          label={text.exportHistory()}
          icon={ICONS.save}
          onClick={() => exportFile(client, 'history')}
        />
        <Button
          label={text.exportCsv()}
          icon={ICONS.save}
          onClick={() => exportFile(client, 'csv')}
        />
      </div>
      <div class="drop">
        <FileButton label={text.importFiles()} onPick={start} />
        <small>{format(text.importNote())}</small>
      </div>
      <TextField label={text.importFor()} value={owner} onChange={setOwner} />
      {running && <ProgressBar progress={progressOf(running.label)} cancel={running.cancel} />}
      <p role="status">{report && format(report.summary)}</p>
      <Problem error={error} />
      {report?.problems.map((problem) => (
        <Problem error={format(problem)} />
      ))}
    </>
  );
}
