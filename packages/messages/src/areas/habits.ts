// The subcommands config, complete and man.
import { define, type Value } from '../message.ts';

export { jsonHelp } from './labels.ts';

export const config = define(
  /*i18n*/ { id: 'habits.config', message: 'list, show or change the settings' },
);
export const keyHelp = define(
  /*i18n*/ { id: 'habits.keyHelp', message: 'a setting, such as name or keys.flag' },
);
export const valueHelp = define(
  /*i18n*/ {
    id: 'habits.valueHelp',
    message: 'its new value; for keys, the keys with spaces between them',
  },
);
export const resetHelp = define(
  /*i18n*/ {
    id: 'habits.resetHelp',
    message: 'go back to the default of the setting, or of all keys with "keys"',
  },
);
export const noSuchSetting = define<{ key: Value }>(
  /*i18n*/ {
    id: 'habits.noSuchSetting',
    message: 'There is no setting "{key}". "minesweeper config" lists them.',
  },
);
export const resetWhat = define(
  /*i18n*/ {
    id: 'habits.resetWhat',
    message: '--reset takes the name of a setting, and no value.',
  },
);
export const oneOf = define<{ key: Value; options: Value; value: Value }>(
  /*i18n*/ { id: 'habits.oneOf', message: 'The setting "{key}" is {options}, not "{value}".' },
);

export const complete = define(
  /*i18n*/ { id: 'habits.complete', message: 'print the completion script for a shell' },
);
export const shellHelp = define(
  /*i18n*/ { id: 'habits.shellHelp', message: 'bash, zsh, fish or powershell' },
);

export const man = define(/*i18n*/ { id: 'habits.man', message: 'print the manual page, as roff' });
export const nameSection = define(/*i18n*/ { id: 'habits.nameSection', message: 'Name' });
export const synopsisSection = define(
  /*i18n*/ { id: 'habits.synopsisSection', message: 'Synopsis' },
);
export const descriptionSection = define(
  /*i18n*/ { id: 'habits.descriptionSection', message: 'Description' },
);
export const commandsSection = define(
  /*i18n*/ { id: 'habits.commandsSection', message: 'Commands' },
);
export const environmentSection = define(
  /*i18n*/ { id: 'habits.environmentSection', message: 'Environment' },
);
export const statusSection = define(
  /*i18n*/ { id: 'habits.statusSection', message: 'Exit status' },
);
export const about = define(
  /*i18n*/ {
    id: 'habits.about',
    message:
      'With no command, it starts the line-by-line game. Wherever a file is read, - is the standard input. Results go to the standard output, and progress and errors to the standard error.',
  },
);
export const home = define(
  /*i18n*/ {
    id: 'habits.home',
    message: 'the data folder, in place of the one that the platform has for programs',
  },
);
export const noColour = define(
  /*i18n*/ { id: 'habits.noColour', message: 'no colour, even on a terminal' },
);
export const done = define(/*i18n*/ { id: 'habits.done', message: 'done, a lost game too' });
export const failed = define(/*i18n*/ { id: 'habits.failed', message: 'bad input, or a failure' });
export const badUsage = define(/*i18n*/ { id: 'habits.badUsage', message: 'bad usage' });
export const interrupted = define(/*i18n*/ { id: 'habits.interrupted', message: 'interrupted' });
