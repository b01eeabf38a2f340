import { messageOf, MinesweeperError, printable } from '@minesweeper/core';
import { examine, plainExamination } from '@minesweeper/coach';
import type { Command } from 'commander';
import { stringify } from 'lossless-json';
import { questionsIn, type Question } from '../analyze/questions.ts';
import { reportLines } from '../analyze/report.ts';
import { countArgument } from '../shell/board-options.ts';
import { EXIT, reportFailure } from '../shell/failure.ts';
import { printLine, wantsColour } from '../shell/output.ts';

interface Flags {
  readonly mines?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description('show what a position implies: certain cells, odds and a hint')
    .argument('<file>', 'a position, board or replay, or JSON Lines of positions; - is stdin')
    .option(
      '--mines <count>',
      'how many mines the board holds in all',
      countArgument('The mine count'),
    )
    .option('--json', 'print one JSON object for each position')
    .action(async (file: string, { mines, json }: Flags) => {
      for await (const question of questionsIn(file, mines)) {
        await (json ? answerAsJson(question) : answerAsText(question));
      }
    });
}

async function answerAsJson({ id, line, position }: Question): Promise<void> {
  try {
    await printAnswer(id, plainExamination(examine(position())));
  } catch (error) {
    if (!(error instanceof MinesweeperError)) throw error;
    process.exitCode = EXIT.failed;
    // A file that cannot be read holds no question to answer.
    if (line === undefined && error.code !== 'impossible') throw error;
    await printAnswer(id, { error: error.code, message: error.message, line });
  }
}

/** Only the id may hold an integer that is too large for JSON.stringify. */
function printAnswer(id: unknown, answer: object): Promise<void> {
  return printLine(`{"id":${stringify(id)},${JSON.stringify(answer).slice(1)}`);
}

async function answerAsText({ id, line, position }: Question): Promise<void> {
  const title = `Line ${line}${id === null ? '' : ` (${typeof id === 'string' ? id : stringify(id)})`}`;
  try {
    const read = position();
    const columns = process.stdout.isTTY ? process.stdout.columns : undefined;
    const lines = reportLines(read, examine(read), { colour: wantsColour(), columns });
    await printLine((line === undefined ? lines : [printable(title), ...lines, '']).join('\n'));
  } catch (error) {
    if (line === undefined || !(error instanceof MinesweeperError)) throw error;
    reportFailure(new Error(`${title}: ${messageOf(error)}`));
  }
}
