import type { GameRecord } from '@minesweeper/core';
import { BotSeat, type Bot } from '@minesweeper/old-play';
import { runTui } from '@minesweeper/tui';
import { Option, type Command } from 'commander';
import { addGameOptions, type GameFlags } from '../game/game-options.ts';
import { gameSetupOf } from '../game/old-setup.ts';
import { exitSoon } from '../shell/failure.ts';

interface TuiFlags extends GameFlags {
  readonly watch?: string;
  readonly replay?: string;
  readonly ascii?: boolean;
}

const DEFAULT_PRESET = 'beginner';

export function define(command: Command): void {
  addGameOptions(command.description('the full-screen game'), DEFAULT_PRESET)
    .addOption(
      new Option('--watch <bot>', 'watch a built-in bot, or one in a module file').conflicts(
        'players',
      ),
    )
    .addOption(
      new Option(
        '--replay <file>',
        'play back a replay, or a stored game: its id, or "last"',
      ).conflicts(['players', 'watch', 'resume', 'daily']),
    )
    .option('--ascii', 'draw with ASCII characters only')
    .action(play);
}

async function play(flags: TuiFlags): Promise<void> {
  const bot = flags.watch === undefined ? undefined : await botOf(flags.watch, flags.seed);
  const replay = flags.replay === undefined ? undefined : await replayIn(flags.replay);
  const setup = await gameSetupOf(flags, DEFAULT_PRESET);
  const plain = !(setup.boardGiven || setup.duel || bot || replay);
  try {
    process.exitCode = await runTui({
      ...setup,
      usesLastPlan: !setup.boardGiven,
      resume: setup.resume ? 'asked' : plain ? 'quietly' : undefined,
      bot,
      replay,
      ascii: flags.ascii,
    });
  } finally {
    setup.close();
    if (typeof bot === 'object') exitSoon();
  }
}

/** A built-in bot goes by its name, so that it thinks on the coach's thread. */
async function botOf(nameOrFile: string, seed?: string): Promise<Bot> {
  const { BOT_NAMES } = await import('@minesweeper/bots');
  if (BOT_NAMES.includes(nameOrFile)) return nameOrFile;
  const { botFor } = await import('../arena/bot-option.ts');
  return new BotSeat((await botFor(nameOrFile))({ seed }));
}

async function replayIn(file: string): Promise<GameRecord> {
  const { readReplay } = await import('@minesweeper/formats');
  const { readFileOrGame } = await import('../replays/stored-game.ts');
  return readReplay(await readFileOrGame(file), file).record;
}
