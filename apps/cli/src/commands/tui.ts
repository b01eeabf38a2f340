import type { GameRecord } from '@minesweeper/core';
import { tuiRaceOption } from '@minesweeper/messages/online';
import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui';
import type { SessionAction } from '@minesweeper/play';
import { runTui } from '@minesweeper/tui';
import { Option, type Command } from 'commander';
import { addGameOptions, type GameFlags } from '../game/game-options.ts';
import { sessionSetupOf } from '../game/session-setup.ts';
import type { WatchedBot } from '../game/watched-bot.ts';
import { useLanguage } from '../language/choose-language.ts';
import { exitSoon } from '../shell/failure.ts';

interface TuiFlags extends GameFlags {
  readonly watch?: string;
  readonly replay?: string;
  readonly race?: string;
  readonly ascii?: boolean;
}

const DEFAULT_PRESET = 'beginner';

export function define(command: Command): void {
  const watch = new Option('--watch <bot>', format(text.watchHelp()));
  const replay = new Option('--replay <file>', format(text.replayHelp()));
  const race = new Option('--race <link>', format(tuiRaceOption()));
  addGameOptions(command.description(format(text.description())), DEFAULT_PRESET)
    .addOption(watch.conflicts('players'))
    .addOption(replay.conflicts(['players', 'watch', 'resume', 'daily']))
    .addOption(race.conflicts(['players', 'watch', 'resume', 'daily', 'replay']))
    .option('--ascii', format(text.asciiHelp()))
    .action(async (flags: TuiFlags) => {
      const bot = flags.watch === undefined ? undefined : await botOf(flags.watch, flags.seed);
      try {
        await play(flags, bot);
      } finally {
        if (typeof bot === 'object') dismiss(bot);
      }
    });
}

async function play(flags: TuiFlags, bot: WatchedBot | string | undefined): Promise<void> {
  const replay = flags.replay === undefined ? undefined : await replayIn(flags.replay);
  const invitation =
    flags.race === undefined ? undefined : await invitationTo(flags.race, flags.name);
  const setup = await sessionSetupOf(flags, DEFAULT_PRESET);
  const opening: SessionAction[] = [...setup.opening];
  if (bot) opening.push({ type: 'bot', bot });
  // With no flags, the game is as it was left: the unfinished board, or the size that was picked last.
  if (!setup.boardGiven && !replay && !invitation && opening.length === 0) {
    opening.push({ type: 'restore', quiet: true });
  }
  const options = { ...setup.options, ...(!setup.boardGiven && { boards: undefined }) };
  try {
    process.exitCode = await runTui(options, {
      opening,
      replay,
      invitation,
      ascii: flags.ascii,
      saveReplay,
      useLanguage,
    });
  } finally {
    await setup.close();
  }
}

/** A built-in bot goes by its name, and thinks on the solver's thread. */
async function botOf(nameOrFile: string, seed?: string): Promise<WatchedBot | string> {
  const { BOT_NAMES } = await import('@minesweeper/bots');
  if (BOT_NAMES.includes(nameOrFile)) return nameOrFile;
  const watched = await import('../game/watched-bot.ts');
  return watched.WatchedBot.load({ file: nameOrFile, isSeeded: seed !== undefined });
}

function dismiss(bot: WatchedBot): void {
  bot.close();
  process.stderr.write(bot.log);
  exitSoon();
}

/** A bad link is refused here, before the screen is taken over. */
async function invitationTo(link: string, name?: string): Promise<{ link: string; name?: string }> {
  (await import('@minesweeper/protocol')).parseRaceLink(link);
  return { link, name };
}

async function replayIn(file: string): Promise<GameRecord> {
  const { readReplay } = await import('@minesweeper/formats');
  const { readFileOrGame } = await import('../replays/stored-game.ts');
  return readReplay(await readFileOrGame(file), file).record;
}

async function saveReplay(record: GameRecord, file: string): Promise<readonly Message[]> {
  return (await import('../replays/save-replay.ts')).saveReplay(record, file);
}
