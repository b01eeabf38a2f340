import { statSync } from 'node:fs';
import { MAX_FILE_BYTES, MinesweeperError, printable, type GameRecord } from '@minesweeper/core';
import { eachInFile, holdsGames, readReplay, statsOf, type Replay } from '@minesweeper/formats';
import {
  clickAdvice,
  gameChances,
  plainClickAdvice,
  plainGameChances,
  plainReview,
  reviewGame,
} from '@minesweeper/coach';
import { format } from '@minesweeper/messages';
import * as chancesText from '@minesweeper/messages/chances';
import * as text from '@minesweeper/messages/coach-commands';
import { practiseCommand } from '@minesweeper/messages/training';
import { isMistake } from '@minesweeper/play';
import { Option, type Command } from 'commander';
import { chanceLines, savingLines } from '../console/chance-lines.ts';
import { reviewLines } from '../console/review-lines.ts';
import { isFile, readFileOrGame } from '../replays/stored-game.ts';
import { hasZipName } from '../replays/walk.ts';
import { countArgument } from '../shell/board-options.ts';
import { printJson, printLine, wantsColour } from '../shell/output.ts';
import { ProgressLine } from '../shell/progress-line.ts';

interface ReviewFlags {
  readonly json?: boolean;
  readonly all?: boolean;
  readonly winChance?: boolean;
  readonly try?: number;
}

export function define(command: Command): void {
  command
    .description(format(text.reviewHelp()))
    .argument('<file>', format(text.reviewFileHelp()))
    .option('--json', format(text.reviewJsonHelp()))
    .option('--all', format(text.allHelp()))
    .option('--win-chance', format(chancesText.option()))
    .addOption(
      new Option('--try <move>', format(text.tryHelp()))
        .argParser(countArgument(text.theMove(), 1))
        .conflicts('json'),
    )
    .action(async (file: string, flags: ReviewFlags) => {
      const stats = file !== '-' && isFile(file) ? statSync(file) : undefined;
      if (stats?.isDirectory() || hasZipName(file)) return printFolder(file, flags);
      const bytes = await readFileOrGame(file);
      // A pipe cannot be read a second time.
      if (stats?.isFile() && holdsSeveral(bytes, file)) return printFolder(file, flags);
      const replay = readReplay(bytes, file);
      await (flags.try === undefined
        ? printReview(file, replay, flags)
        : tryAgain(replay.record, flags.try));
    });
}

/** A history or a set of replays. Only a history may be longer than the limit. */
function holdsSeveral(bytes: Uint8Array, file: string): boolean {
  if (bytes.length > MAX_FILE_BYTES) return holdsGames(bytes, file);
  return eachInFile(bytes, () => undefined).length > 1;
}

async function printFolder(folder: string, flags: ReviewFlags): Promise<void> {
  const option = flags.try ? '--try' : flags.all ? '--all' : flags.winChance && '--win-chance';
  if (option) throw new MinesweeperError('bad-option', text.notForFolders({ option }));
  const { reviewFolder } = await import('../review/folder.ts');
  await reviewFolder(folder, flags.json === true);
}

async function printReview(
  file: string,
  replay: Replay,
  { json, all, winChance }: ReviewFlags,
): Promise<void> {
  const progress = new ProgressLine();
  const review = reviewGame(replay.record, (fraction) =>
    progress.show(() => format(text.reviewing({ percent: Math.floor(100 * fraction) }))),
  );
  const onProgress = (fraction: number): void =>
    progress.show(() =>
      format(text.working({ label: chancesText.working(), percent: Math.floor(100 * fraction) })),
    );
  const chances = winChance ? gameChances(replay.record, { onProgress }) : undefined;
  const advice = clickAdvice(replay.record);
  progress.clear();
  if (json) {
    return printJson({
      file,
      ...statsOf(replay),
      ...plainReview(review),
      savedClicks: plainClickAdvice(advice),
      ...(chances && { winChance: plainGameChances(chances) }),
    });
  }
  const { lines, turningPoint } = reviewLines(replay.record, review, {
    colour: wantsColour(),
    columns: process.stdout.columns,
    all,
  });
  if (turningPoint !== undefined) lines.push(format(text.tryFromHere({ move: turningPoint + 1 })));
  if (review.moves.some(isMistake) && file !== '-')
    lines.push(format(practiseCommand({ file: printable(file) })));
  if (chances) lines.push(...chanceLines(chances, process.stdout.columns));
  lines.push(...savingLines(advice, process.stdout.columns, all));
  await printLine(lines.join('\n'));
}

async function tryAgain(record: GameRecord, move: number): Promise<void> {
  if (move > record.moves.length) {
    throw new MinesweeperError('bad-option', text.noSuchMove({ moves: record.moves.length, move }));
  }
  const play = await import('@minesweeper/play');
  const { sessionSetupOf } = await import('../game/session-setup.ts');
  const { runConsole } = await import('../console/run-console.ts');
  const setup = await sessionSetupOf({ cascade: true, guess: true }, 'small');
  await runConsole({
    ...setup,
    opening: [{ type: 'enter', mode: play.tryAgain(record, move - 1) }],
  });
}
