import { printable } from '@minesweeper/core';
import * as text from '@minesweeper/messages/web-scores';
import { progressOf } from '@minesweeper/play';
import { playerName } from '@minesweeper/scores';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { bringIntoView, Problem } from '../forms/attempt.tsx';
import { TextField } from '../forms/fields.tsx';
import { FileButton } from '../forms/file-button.tsx';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';
import { ProgressBar } from '../widgets/progress-bar.tsx';
import type { Dropped } from './dropped-folders.ts';
import type { ImportReport } from './history-calls.ts';
import { exportFile, importFiles, transfer } from './transfer-job.ts';

export interface TransferProps extends ClientProps {
  /** Files and folders that were dropped on the page. */
  readonly files?: Dropped;
  readonly showGames?: () => void;
}

/** Dropped files are imported once, however often their tab is shown. */
const imported = new WeakSet<Dropped>();

/** Moves the history out of this browser and into it. */
export function Transfer({ client, files, showGames }: TransferProps): VNode {
  const { running, report, error } = transfer.value;
  const [owner, setOwner] = useState(client.state.player);
  const start = (files: Dropped): void => {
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
        <div class="actions">
          <FileButton label={text.importFiles()} onPick={start} />
          <FileButton label={text.importFolder()} onPick={start} picksFolder />
        </div>
        <small>{format(text.importNote())}</small>
      </div>
      <TextField label={text.importFor()} value={owner} onChange={setOwner} />
      {running && <ProgressBar progress={progressOf(running.label)} cancel={running.cancel} />}
      <p role="status">{report && format(report.summary)}</p>
      <Problem error={error} />
      {report && !running && (
        <div ref={bringIntoView} class="stack">
          <Button label={text.showGames()} onClick={showGames} />
          {report.failed > 0 && <Skipped report={report} />}
        </div>
      )}
    </>
  );
}

function Skipped({ report: { failed, problems } }: { report: ImportReport }): VNode {
  const count = failed - problems.length;
  return (
    <ul class="problem skipped" tabIndex={0}>
      {[...problems, ...(count > 0 ? [text.moreProblems({ count })] : [])].map((problem) => (
        <li>{printable(format(problem))}</li>
      ))}
    </ul>
  );
}
