import { format, LANGUAGE_TAGS } from '@minesweeper/messages';
import { langHelp } from '@minesweeper/messages/languages';
import * as text from '@minesweeper/messages/tools';
import { Command, Option } from 'commander';
import { chooseLanguage } from './language/choose-language.ts';
import { errorWording, helpWording } from './language/commander-wording.ts';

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
  serve: () => import('./commands/serve.ts'),
  race: () => import('./commands/race.ts'),
  scores: () => import('./commands/scores.ts'),
  analyze: () => import('./commands/analyze.ts'),
  generate: () => import('./commands/generate.ts'),
  stats: () => import('./commands/stats.ts'),
  review: () => import('./commands/review.ts'),
  insights: () => import('./commands/insights.ts'),
  convert: () => import('./commands/convert.ts'),
  learn: () => import('./commands/learn.ts'),
  train: () => import('./commands/train.ts'),
  puzzles: () => import('./commands/puzzles.ts'),
  picture: () => import('./commands/picture.ts'),
  arena: () => import('./commands/arena.ts'),
  bot: () => import('./commands/bot.ts'),
  config: () => import('./commands/config.ts'),
  complete: () => import('./commands/complete.ts'),
  man: () => import('./commands/man.ts'),
};

const DEFAULT_SUBCOMMAND = 'play';
/** These describe all the others. */
const NEED_ALL = ['complete', 'man'];
const PROGRAM_FLAGS = ['-h', '--help', '-V', '--version'];

export async function runProgram(typed: readonly string[]): Promise<void> {
  const args = await chooseLanguage(typed);
  const program = new Command('minesweeper')
    .description(format(text.program()))
    .version(PACKAGE_VERSION, '-V, --version', format(text.versionHelp()))
    .helpOption('-h, --help', format(text.helpHelp()))
    .helpCommand('help [command]', format(text.helpHelp()))
    .configureHelp(await helpWording())
    .configureOutput({ outputError: (error, write) => write(errorWording(error)) })
    .enablePositionalOptions()
    .showHelpAfterError(format(text.addHelp()))
    .exitOverride();

  const unnamed =
    args.length === 0 || (args[0].startsWith('-') && !PROGRAM_FLAGS.includes(args[0]));
  const words = unnamed ? [DEFAULT_SUBCOMMAND, ...args] : args;
  const needsOne = Object.hasOwn(SUBCOMMANDS, words[0]) && !NEED_ALL.includes(words[0]);
  const needed = needsOne ? [words[0]] : Object.keys(SUBCOMMANDS);
  for (const name of needed) (await SUBCOMMANDS[name]()).define(program.command(name));
  listLanguageOption(program);
  // A shell asks about half-typed words, which commander would refuse.
  if (words[0] === 'complete' && words[1] === '--') {
    return (await import('./commands/complete.ts')).printCompletions(program, words.slice(2));
  }
  if (unnamed) refuseLateSubcommand(program.commands[0]);
  await program.parseAsync(words, { from: 'user' });
}

/** `chooseLanguage` has read the option already. This puts it in each command's help and completions. */
function listLanguageOption(command: Command): void {
  command.addOption(new Option('--lang <tag>', format(langHelp())).choices(LANGUAGE_TAGS));
  command.commands.forEach(listLanguageOption);
}

/** Commander would blame the default subcommand, which nobody typed. */
function refuseLateSubcommand(command: Command): void {
  command.allowExcessArguments().hook('preAction', ({ args: [word] }) => {
    if (word === undefined) return;
    const refusal = Object.hasOwn(SUBCOMMANDS, word)
      ? text.lateSubcommand
      : text.unexpectedArgument;
    command.error(format(text.error({ reason: refusal({ word }) })));
  });
}
