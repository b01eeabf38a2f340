import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { plainStanding, type Standing } from '@minesweeper/arena';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/arena';
import { forceHelp } from '@minesweeper/messages/files';
import { Option, type Command } from 'commander';
import { EXIT } from '../shell/failure.ts';
import { fileError } from '../shell/files.ts';
import { printJson, printLine } from '../shell/output.ts';
import { contestCsv } from './contest-csv.ts';
import { contestPage } from './contest-page.ts';
import { describeFault, resultTable } from './wording.ts';

export interface ResultFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly html?: string;
  readonly force?: boolean;
}

/** The files that a command reads, which the page never replaces. */
type Inputs = readonly (string | undefined)[];

export function addResultOptions(command: Command): Command {
  return command
    .option('--json', format(text.jsonHelp()))
    .addOption(new Option('--csv', format(text.csvHelp())).conflicts('json'))
    .option('--html <file>', format(text.htmlHelp()))
    .option('--force', format(forceHelp()));
}

/** Refuses, before a long run, a page that could not be written after it. */
export async function checkPage({ html, force }: ResultFlags, inputs: Inputs): Promise<void> {
  if (html === undefined) return;
  await (await import('../shell/write-file.ts')).checkReplaceable(html, { inputs, force });
  await access(dirname(html), constants.W_OK).catch((error: unknown) => {
    throw fileError('write', html, error);
  });
}

export async function printResult(
  standings: readonly Standing[],
  flags: ResultFlags,
  inputs: Inputs,
): Promise<void> {
  const { json, csv, html, force } = flags;
  if (json) for (const standing of standings) await printJson(plainStanding(standing));
  else await printLine((csv ? contestCsv : resultTable)(standings).join('\n'));
  for (const line of standings.flatMap(describeFault)) process.stderr.write(`${line}\n`);
  if (standings.every(({ dropped }) => dropped)) process.exitCode ??= EXIT.failed;
  if (html === undefined) return;
  const { writeWholeFile } = await import('../shell/write-file.ts');
  await writeWholeFile(html, contestPage(standings), { inputs, force });
}
