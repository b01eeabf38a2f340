import { MinesweeperError, type GameRecord } from '@minesweeper/core';
import { readReplay, statsOf, type Replay } from '@minesweeper/formats';
import { counted, progressText } from '@minesweeper/old-play';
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
import { Option, type Command } from 'commander';
import { chanceLines, savingLines } from '../console/chance-lines.ts';
import { reviewLines } from '../console/review-lines.ts';
import { readFileOrGame } from '../replays/stored-game.ts';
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
    .description('judge a game move by move')
    .argument('<file>', 'a replay file, the id of a stored game, or "last"')
    .option('--json', 'print one JSON object')
    .option('--all', 'list the certain moves too')
    .option('--win-chance', format(chancesText.option()))
    .addOption(
      new Option('--try <move>', 'try again from the position before this move')
        .argParser(countArgument('The move', 1))
        .conflicts('json'),
    )
    .action(async (file: string, flags: ReviewFlags) => {
      const replay = readReplay(await readFileOrGame(file), file);
      await (flags.try === undefined
        ? printReview(file, replay, flags)
        : tryAgain(replay.record, flags.try));
    });
}

async function printReview(
  file: string,
  replay: Replay,
  { json, all, winChance }: ReviewFlags,
): Promise<void> {
  const progress = new ProgressLine();
  const review = reviewGame(replay.record, (fraction) =>
    progress.show(() => progressText({ label: 'Reviewing', fraction })),
  );
  const onProgress = (fraction: number): void =>
    progress.show(() => progressText({ label: format(chancesText.working()), fraction }));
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
  if (turningPoint !== undefined)
    lines.push(`Add --try ${turningPoint + 1} to try again from here.`);
  if (chances) lines.push(...chanceLines(chances, process.stdout.columns));
  lines.push(...savingLines(advice, process.stdout.columns, all));
  await printLine(lines.join('\n'));
}

async function tryAgain(record: GameRecord, move: number): Promise<void> {
  if (move > record.moves.length) {
    throw new MinesweeperError(
      'bad-option',
      `This game has ${counted(record.moves.length, 'move')}, so there is no move ${move}.`,
    );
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
