// Choosing a language.
import { define, type Value } from '../message.ts';

/** The label of the setting. */
export const language = define(/*i18n*/ { id: 'languages.language', message: 'Language' });
/** The option that follows the language of the browser or terminal. */
export const system = define(/*i18n*/ { id: 'languages.system', message: 'System' });
export const langHelp = define(/*i18n*/ { id: 'languages.langHelp', message: 'the language' });
export const unknown = define<{ tag: string; tags: Value }>(
  /*i18n*/ {
    id: 'languages.unknown',
    message: 'There is no language "{tag}". The languages are {tags}.',
  },
);
/** The name of the game, in the web page's header and title. */
export const gameName = define(/*i18n*/ { id: 'languages.gameName', message: 'Minesweeper' });
