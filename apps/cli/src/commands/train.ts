import { puzzleByCode } from '@minesweeper/coach';
import { MinesweeperError, type GameRecord, type Pattern } from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import type { ModeStarter } from '@minesweeper/play';
import { mistakes, puzzles, rush, trainingOverview } from '@minesweeper/play/learn';
import { Option, type Command } from 'commander';
import { withStore } from '../history/with-store.ts';
import { readFileOrGame } from '../replays/stored-game.ts';
import { printJson, printLine } from '../shell/output.ts';
import { playerIn, practiseOnConsole } from '../training/practise-on-console.ts';
import { progressJson, progressLines } from '../training/progress.ts';
import { themeOption } from '../training/theme-option.ts';

interface Flags {
  readonly theme?: Pattern;
  readonly mistakes?: boolean;
  readonly rush?: boolean;
  readonly daily?: boolean;
  readonly code?: string;
  readonly progress?: boolean;
  readonly json?: boolean;
  readonly name?: string;
}

const WAYS = ['mistakes', 'rush', 'daily', 'code'];

export function define(command: Command): void {
  const way = (flags: string, help: Message): Option => {
    const option = new Option(flags, format(help));
    return option.conflicts(
      ['theme', 'progress', 'json', ...WAYS].filter((name) => name !== option.name()),
    );
  };
  command
    .description(format(text.commandHelp()))
    .argument('[replay...]', format(text.filesHelp()))
    .addOption(themeOption())
    .addOption(way('--mistakes', text.mistakesHelp()))
    .addOption(way('--rush', text.rushHelp()))
    .addOption(way('--daily', text.dailyHelp()))
    .addOption(way('--code <code>', text.codeHelp()))
    .option('--progress', format(text.progressHelp()))
    .option('--json', format(text.progressJsonHelp()))
    .option('--name <name>', format(text.nameHelp()))
    .action(async (files: string[], flags: Flags) => {
      if (files.length > 0 && !flags.mistakes)
        throw new MinesweeperError('bad-option', text.filesNeedMistakes());
      if (flags.progress || flags.json) await printProgress(flags);
      else await practiseOnConsole(await modeOf(files, flags), flags.name);
    });
}

async function modeOf(files: readonly string[], flags: Flags): Promise<ModeStarter> {
  if (flags.rush) return rush();
  if (!flags.mistakes) {
    // Reading the code here lets a bad one fail the command, as it would not inside the game.
    const code = flags.code === undefined ? undefined : puzzleByCode(flags.code).id;
    return puzzles({ theme: flags.theme, daily: flags.daily, code });
  }
  if (files.includes('-')) throw new MinesweeperError('bad-option', text.replayFromStdin());
  const replays: GameRecord[] = [];
  for (const file of files) replays.push(readReplay(await readFileOrGame(file), file).record);
  return mistakes(replays);
}

async function printProgress({ name, json, theme }: Flags): Promise<void> {
  const overview = await withStore(async (store) =>
    trainingOverview(store, await playerIn(store, name)),
  );
  if (json) await printJson(progressJson(overview));
  else await printLine(progressLines(overview, theme, process.stdout.columns).join('\n'));
}
