import { MinesweeperError, printable } from '@minesweeper/core';
import {
  describeWinChance,
  examine,
  plainExamination,
  plainPositionChances,
} from '@minesweeper/coach';
import { format, type Message } from '@minesweeper/messages';
import * as chances from '@minesweeper/messages/chances';
import * as text from '@minesweeper/messages/coach-commands';
import { ImpossiblePositionError, winChance } from '@minesweeper/solver';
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
    .description(format(text.analyzeHelp()))
    .argument('<file>', format(text.analyzeFileHelp()))
    .option('--win-chance', format(chances.option()))
    .option('--json', format(text.analyzeJsonHelp()))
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
    const conflict = error instanceof ImpossiblePositionError && {
      numbers: error.numbers,
      byMineCount: error.byMineCount,
    };
    await printAnswer(id, { error: error.code, message: error.message, line, ...conflict });
  }
}

/** Only the id may hold an integer that is too large for JSON.stringify. */
function printAnswer(id: unknown, answer: object): Promise<void> {
  return printLine(withEscapes(`{"id":${stringify(id)},${JSON.stringify(answer).slice(1)}`));
}

async function answerAsText({ id, line, position }: Question, flags: Flags): Promise<void> {
  try {
    const read = position();
    const columns = process.stdout.isTTY ? process.stdout.columns : undefined;
    const lines = reportLines(read, examine(read), { colour: wantsColour(), columns });
    if (flags.winChance) lines.push(...candidateLines(describeWinChance(winChance(read)), columns));
    await printLine(
      (line === undefined ? lines : [printable(format(titleOf(line, id))), ...lines, '']).join(
        '\n',
      ),
    );
  } catch (error) {
    if (line === undefined || !(error instanceof MinesweeperError)) throw error;
    const reason = text.about({ subject: titleOf(line, id), sentence: error.reason });
    reportFailure(new MinesweeperError(error.code, reason));
  }
}

function titleOf(line: number, id: unknown): Message {
  if (id === null) return text.line({ line });
  return text.lineWithId({ line, id: typeof id === 'string' ? id : String(stringify(id)) });
}
