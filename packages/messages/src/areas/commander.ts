// What the command says about its arguments. In English, commander's own sentences are shown.
import { define, type Value } from '../message.ts';

// Notes in the help, after the description of an option.
export const withNotes = define<{ description: string; notes: Value }>(
  /*i18n*/ { id: 'commander.withNotes', message: '{description} ({notes})' },
);
export const choices = define<{ choices: Value }>(
  /*i18n*/ { id: 'commander.choices', message: 'choices: {choices}' },
);
export const usualValue = define<{ value: string }>(
  /*i18n*/ { id: 'commander.usualValue', message: 'default: {value}' },
);
export const variable = define<{ variable: string }>(
  /*i18n*/ { id: 'commander.variable', message: 'environment variable: {variable}' },
);

// These follow "error: ".
export const unknownOption = define<{ option: string }>(
  /*i18n*/ { id: 'commander.unknownOption', message: 'unknown option "{option}"' },
);
export const unknownCommand = define<{ command: string }>(
  /*i18n*/ { id: 'commander.unknownCommand', message: 'unknown command "{command}"' },
);
export const missingArgument = define<{ name: string }>(
  /*i18n*/ { id: 'commander.missingArgument', message: 'the argument "{name}" is missing' },
);
export const missingValue = define<{ option: string }>(
  /*i18n*/ { id: 'commander.missingValue', message: 'the option "{option}" needs a value' },
);
export const conflict = define<{ option: string; other: string }>(
  /*i18n*/ { id: 'commander.conflict', message: '"{option}" cannot be used with "{other}"' },
);
export const tooManyArguments = define<{ most: number; given: number }>(
  /*i18n*/ {
    id: 'commander.tooManyArguments',
    message: 'too many arguments: {given}, where the command takes {most}',
  },
);
/** `why` is a whole sentence. */
export const invalidValue = define<{ name: string; value: string; why: Value }>(
  /*i18n*/ { id: 'commander.invalidValue', message: '"{value}" is not valid for "{name}". {why}' },
);

export const allowedChoices = define<{ choices: Value }>(
  /*i18n*/ { id: 'commander.allowedChoices', message: 'The choices are {choices}.' },
);
export const didYouMean = define<{ words: Value }>(
  /*i18n*/ { id: 'commander.didYouMean', message: '(Did you mean {words}?)' },
);
