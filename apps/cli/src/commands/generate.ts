import { bbbv, cellName, specName, specOf, toPair } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import { printBoard } from '@minesweeper/formats/text';
import { format } from '@minesweeper/messages';
import * as filesText from '@minesweeper/messages/files';
import type { Command } from 'commander';
import { boardsOf, type Dealt, type GenerateFlags } from '../generate/boards.ts';
import { writeLines } from '../generate/write-lines.ts';
import { addBoardOptions, countArgument } from '../shell/board-options.ts';
import { ProgressLine } from '../shell/progress-line.ts';

interface Flags extends GenerateFlags {
  readonly json?: boolean;
  readonly out?: string;
  readonly force?: boolean;
}

export function define(command: Command): void {
  addBoardOptions(command.description('deal boards, with or without guessing'), 'beginner')
    .option('--count <n>', 'how many boards', countArgument('The count', 1), 1)
    .option('--start <cell>', 'the first move, like E5 (default: the centre)')
    .option('--json', 'print one JSON object for each board')
    .option('--out <file>', 'write to this file')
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
  return `Board ${Math.floor(done) + 1} of ${count}: ${Math.floor((100 * done) / count)}% (Ctrl-C stops)`;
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
  return JSON.stringify({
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
