import { Command } from 'commander';

declare const PACKAGE_VERSION: string;

interface Subcommand {
  /** Adds the description, arguments, options and action. */
  define(command: Command): void;
}

const SUBCOMMANDS = [
  'play',
  'tui',
  'web',
  'scores',
  'analyze',
  'generate',
  'stats',
  'review',
  'convert',
  'arena',
  'bot',
];

// On demand, so that each subcommand pays only for its own code at start-up.
const load = (name: string): Promise<Subcommand> =>
  import(`./commands/${name}.ts`) as Promise<Subcommand>;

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
  const needed = SUBCOMMANDS.includes(words[0]) ? [words[0]] : SUBCOMMANDS;
  for (const name of needed) (await load(name)).define(program.command(name));
  await program.parseAsync(words, { from: 'user' });
}
