import { messageOf, MinesweeperError, printable } from '@minesweeper/core';
import {
  describeWinChance,
  examine,
  plainExamination,
  plainPositionChances,
} from '@minesweeper/coach';
import { format } from '@minesweeper/messages';
import * as chances from '@minesweeper/messages/chances';
import { winChance } from '@minesweeper/solver';
import type { Command } from 'commander';
import { stringify } from 'lossless-json';
import { questionsIn, type Question } from '../analyze/questions.ts';
import { reportLines } from '../analyze/report.ts';
import { candidateLines } from '../console/chance-lines.ts';
import { addReadingOptions, type ReadingFlags } from '../shell/board-options.ts';
import { EXIT, reportFailure } from '../shell/failure.ts';
import { printLine, wantsColour, withEscapes } from '../shell/output.ts';

interface Flags extends ReadingFlags {
  readonly json?: boolean;
  readonly winChance?: boolean;
}

export function define(command: Command): void {
  addReadingOptions(command)
    .description('show what a position implies: certain cells, odds and a hint')
    .argument('<file>', 'a position, board or replay, or JSON Lines of positions; - is stdin')
    .option('--win-chance', format(chances.option()))
    .option('--json', 'print one JSON object for each position')
    .action(async (file: string, flags: Flags) => {
      for await (const question of questionsIn(file, flags)) {
        await (flags.json ? answerAsJson(question, flags) : answerAsText(question, flags));
      }
    });
}

async function answerAsJson({ id, line, position }: Question, flags: Flags): Promise<void> {
  try {
    const read = position();
    await printAnswer(id, {
      ...plainExamination(examine(read)),
      ...(flags.winChance && {
        winChance: plainPositionChances(describeWinChance(winChance(read))),
      }),
    });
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
  return printLine(withEscapes(`{"id":${stringify(id)},${JSON.stringify(answer).slice(1)}`));
}

async function answerAsText({ id, line, position }: Question, flags: Flags): Promise<void> {
  const title = `Line ${line}${id === null ? '' : ` (${typeof id === 'string' ? id : stringify(id)})`}`;
  try {
    const read = position();
    const columns = process.stdout.isTTY ? process.stdout.columns : undefined;
    const lines = reportLines(read, examine(read), { colour: wantsColour(), columns });
    if (flags.winChance) lines.push(...candidateLines(describeWinChance(winChance(read)), columns));
    await printLine((line === undefined ? lines : [printable(title), ...lines, '']).join('\n'));
  } catch (error) {
    if (line === undefined || !(error instanceof MinesweeperError)) throw error;
    reportFailure(new Error(`${title}: ${messageOf(error)}`));
  }
}
