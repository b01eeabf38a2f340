import { bbbv, cellName, specName, specOf, toPair } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import { printBoard } from '@minesweeper/formats/text';
import { format } from '@minesweeper/messages';
import * as filesText from '@minesweeper/messages/files';
import * as text from '@minesweeper/messages/tools';
import type { Command } from 'commander';
import { boardsOf, type Dealt, type GenerateFlags } from '../generate/boards.ts';
import { writeLines } from '../generate/write-lines.ts';
import { addBoardOptions, countArgument } from '../shell/board-options.ts';
import { jsonText } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

interface Flags extends GenerateFlags {
  readonly json?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function define(command: Command): void {
  addBoardOptions(command.description(format(text.generate())), 'beginner')
    .option('--count <n>', format(text.countHelp()), countArgument(text.theCount(), 1), 1)
    .option('--start <cell>', format(text.startHelp()))
    .option('--json', format(text.boardJsonHelp()))
    .option('--out <file>', format(text.outHelp()))
    .option('--force', format(filesText.forceHelp()))
    .action(async (flags: Flags) => {
      const progress = new ProgressLine();
      const boards = await boardsOf(flags, (done) =>
        progress.show(() => progressOf(done, flags.count)),
      );
      function* texts(): Generator<string, void> {
        for (const board of boards) {
          if (flags.out === undefined) progress.makeWayForOutput();
          yield flags.json ? asJson(board) : asText(board);
        }
      }
      try {
        await writeLines(texts(), flags.out ?? '-', { inputs: [flags.board], force: flags.force });
      } finally {
        progress.clear();
      }
    });
}

function progressOf(done: number, count: number): string {
  return format(
    text.generateProgress({
      number: Math.floor(done) + 1,
      count,
      percent: Math.floor((100 * done) / count),
    }),
  );
}

// A start that is a mine must not be offered as the safe place to begin.
function codeOf({ grid, start, rules }: Dealt): string {
  return makeCode({
    grid,
    rules,
    start: start && !grid.isMine(start.x, start.y) ? start : undefined,
  });
}

function asJson(board: Dealt): string {
  const { grid, start, grade, seed, index } = board;
  return jsonText({
    code: codeOf(board),
    width: grid.width,
    height: grid.height,
    mines: grid.mines().map(toPair),
    start: start ? toPair(start) : null,
    bbbv: bbbv(grid),
    grade,
    seed,
    index,
  });
}

// This is a file format, which `stats` and `--board` read back, so it is not translated.
function asText(board: Dealt): string {
  const { grid, start, grade, index = 0 } = board;
  const facts = [
    specName(specOf(grid)),
    start && !grid.isMine(start.x, start.y) && `start ${cellName(start)}`,
    `3BV ${bbbv(grid)}`,
    grade && `no-guess (${grade})`,
  ];
  const lines = [
    `Board ${facts.filter(Boolean).join(', ')}`,
    `Code ${codeOf(board)}`,
    ...printBoard(grid),
  ];
  return `${index > 0 ? '\n' : ''}${lines.join('\n')}`;
}
