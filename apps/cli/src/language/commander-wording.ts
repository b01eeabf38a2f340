// Commander has no catalogue of its own. This words its help and its errors from ours.
import { printable } from '@minesweeper/core';
import { format, language, listOf, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/commander';
import * as tools from '@minesweeper/messages/tools';
import type { Argument, HelpConfiguration, Option } from 'commander';

/** Commander's own headings, by which it asks for them. */
const HELP_TITLES: Readonly<Record<string, (() => Message) | undefined>> = {
  'Usage:': tools.usageTitle,
  'Arguments:': tools.argumentsTitle,
  'Options:': tools.optionsTitle,
  'Commands:': tools.commandsTitle,
};

export async function helpWording(): Promise<HelpConfiguration> {
  const styleTitle = (title: string): string => format(HELP_TITLES[title]?.() ?? title);
  if (language() === 'en') return { styleTitle };
  const { wrapAnsi } = await import('fast-wrap-ansi');
  return {
    styleTitle,
    optionDescription: describe,
    argumentDescription: describe,
    // Commander counts characters and breaks only at spaces, and neither suits Chinese or Japanese.
    boxWrap: (words, width) => wrapAnsi(words, width, { hard: true }),
  };
}

function describe(parameter: Option | Argument): string {
  const { description, argChoices, defaultValueDescription } = parameter;
  const usual = defaultValueDescription ?? JSON.stringify(parameter.defaultValue);
  const variable = 'envVar' in parameter && parameter.envVar;
  const notes = [
    argChoices && text.choices({ choices: listOf(argChoices, 'comma') }),
    usual && text.usualValue({ value: usual }),
    variable && text.variable({ variable }),
  ].filter((note) => typeof note === 'object');
  if (notes.length === 0) return description;
  return format(text.withNotes({ description, notes: listOf(notes, 'semicolon') }));
}

// Commander hands over only the finished sentence, so its parts have to be read back out of it.
const ERRORS: readonly (readonly [sentence: RegExp, word: (...parts: string[]) => Message])[] = [
  [/^error: unknown option '(.*)'$/, (option) => text.unknownOption({ option })],
  [/^error: unknown command '(.*)'$/, (command) => text.unknownCommand({ command })],
  [/^error: missing required argument '(.*)'$/, (name) => text.missingArgument({ name })],
  [/^error: option '(.*)' argument missing$/, (option) => text.missingValue({ option })],
  [
    /^error: (?:option|environment variable) '(.*)' cannot be used with .*? '(.*)'$/,
    (option, other) => text.conflict({ option, other }),
  ],
  [
    /^error: too many arguments.* Expected (\d+) arguments? but got (\d+)\.$/,
    (most, given) => text.tooManyArguments({ most: Number(most), given: Number(given) }),
  ],
  [
    /^error: option '(.*?)' (?:argument|value) '(.*?)'(?: from env '\w+')? is invalid\. (.*)$/,
    (name, value, why) => text.invalidValue({ name, value, why: reasonIn(why) }),
  ],
  [
    /^error: command-argument value '(.*)' is invalid for argument '(.*?)'\. (.*)$/,
    (value, name, why) => text.invalidValue({ name, value, why: reasonIn(why) }),
  ],
];

/** Our own parsers give their reason in the reader's language already. */
function reasonIn(why: string): Value {
  const choices = /^Allowed choices are (.*)\.$/.exec(why)?.[1];
  return choices ? text.allowedChoices({ choices: listOf(choices.split(', ')) }) : why;
}

function translated(line: string): Value {
  const similar = /^\(Did you mean (?:one of )?(.*)\?\)$/.exec(line)?.[1];
  if (similar) return text.didYouMean({ words: listOf(similar.split(', '), 'or') });
  for (const [sentence, word] of ERRORS) {
    const parts = sentence.exec(line);
    if (parts) return tools.error({ reason: word(...parts.slice(1)) });
  }
  return line;
}

/** Commander quotes a bad argument as it was typed, escape codes and all. */
export function errorWording(error: string): string {
  const word = (line: string): string => (language() === 'en' ? line : format(translated(line)));
  return error.split('\n').map(printable).map(word).join('\n');
}
