import { Command } from 'commander';

declare const PACKAGE_VERSION: string;

interface Subcommand {
  /** Adds the description, arguments, options and action. */
  define(command: Command): void;
}

// Loaded on demand, so that each subcommand pays only for its own code at start-up.
const SUBCOMMANDS: Readonly<Record<string, () => Promise<Subcommand>>> = {
  play: () => import('./commands/play.ts'),
  tui: () => import('./commands/tui.ts'),
  web: () => import('./commands/web.ts'),
  scores: () => import('./commands/scores.ts'),
  analyze: () => import('./commands/analyze.ts'),
  generate: () => import('./commands/generate.ts'),
  stats: () => import('./commands/stats.ts'),
  review: () => import('./commands/review.ts'),
  convert: () => import('./commands/convert.ts'),
  puzzles: () => import('./commands/puzzles.ts'),
  arena: () => import('./commands/arena.ts'),
  bot: () => import('./commands/bot.ts'),
};

const DEFAULT_SUBCOMMAND = 'play';
const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command('minesweeper')
    .description('Minesweeper for the console, the terminal and the web.')
    .version(PACKAGE_VERSION)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see what the command takes.')
    .exitOverride();

  const unnamed =
    args.length === 0 || (args[0].startsWith('-') && !PROGRAM_FLAGS.includes(args[0]));
  const words = unnamed ? [DEFAULT_SUBCOMMAND, ...args] : args;
  const needed = Object.hasOwn(SUBCOMMANDS, words[0]) ? [words[0]] : Object.keys(SUBCOMMANDS);
  for (const name of needed) (await SUBCOMMANDS[name]()).define(program.command(name));
  if (unnamed) refuseLateSubcommand(program.commands[0]);
  await program.parseAsync(words, { from: 'user' });
}

/** Commander would blame the default subcommand, which nobody typed. */
function refuseLateSubcommand(command: Command): void {
  command.allowExcessArguments().hook('preAction', ({ args: [word] }) => {
    if (word === undefined) return;
    const advice = Object.hasOwn(SUBCOMMANDS, word) ? `: put "${word}" before the options` : '';
    command.error(`error: unexpected argument '${word}'${advice}.`);
  });
}
