import {
  RootCommand,
  ShellCompDirective,
  type Command as Completions,
  type Complete,
} from '@bomb.sh/tab';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/habits';
import { readSettings } from '@minesweeper/play';
import { Argument, type Command } from 'commander';
import { entriesOf, wordsFor } from '../config/entries.ts';

const SHELLS = ['bash', 'zsh', 'fish', 'powershell'];
const TAKES_FILE = /file|path|folder|bot/i;

/** The script that this prints runs `complete -- WORDS` at each Tab, so it never goes out of date. */
export function define(command: Command): void {
  const program = command.parent as Command;
  command
    .description(format(text.complete()))
    .addArgument(new Argument('<shell>', format(text.shellHelp())).choices(SHELLS))
    .action((shell: string) => {
      const name = program.name();
      new RootCommand().setup(name, name, shell);
      // Without this option, bash would not list files where there is nothing else to offer.
      if (shell === 'bash') console.log(`complete -o default -F __${name}_complete ${name}`);
    });
}

/** Prints what can finish the last word. */
export function printCompletions(program: Command, words: readonly string[]): void {
  if (wantsFile(program, words))
    return console.log(`:${ShellCompDirective.ShellCompDirectiveDefault}`);
  const root = new RootCommand();
  root.optionLookupMode = 'local';
  const add = (command: Command, path: string[]): void => {
    describe(
      command,
      path.length === 0 ? root : root.command(path.join(' '), command.description()),
    );
    for (const child of command.commands) add(child, [...path, child.name()]);
  };
  add(program, []);
  root.commands
    .get('config')
    ?.argument('key', offer(entriesOf(readSettings({})).map(([name]) => name)))
    .argument('value', offer(wordsFor(words.at(-2) ?? '')));
  root.parse([...words]);
}

function describe(command: Command, completions: Completions): void {
  for (const { long = '', description, required, optional, argChoices } of command
    .createHelp()
    .visibleOptions(command)) {
    completions.option(
      long.slice(2),
      description,
      required || optional ? offer(argChoices) : undefined,
    );
  }
  for (const argument of command.registeredArguments) {
    completions.argument(argument.name(), offer(argument.argChoices), argument.variadic);
  }
}

function offer(choices: readonly string[] = []): (complete: Complete) => void {
  return (complete) => choices.filter(Boolean).forEach((choice) => complete(choice, ''));
}

/** The library would forbid the shell to list files, so those places are answered without it. */
function wantsFile(program: Command, words: readonly string[]): boolean {
  const before = words.slice(0, -1);
  const command = before.reduce(
    (parent, word) => parent.commands.find((child) => child.name() === word) ?? parent,
    program,
  );
  const option = command.options.find(({ long, required }) => required && long === before.at(-1));
  if (words.at(-1)?.startsWith('-')) return false;
  if (option) return TAKES_FILE.test(option.flags.slice(option.flags.indexOf('<')));
  return command.registeredArguments.some((argument) => TAKES_FILE.test(argument.name()));
}
