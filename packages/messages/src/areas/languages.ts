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
/** What search engines and the list of a phone's apps say of the web client. */
export const gameDescription = define(
  /*i18n*/ {
    id: 'languages.gameDescription',
    message: 'Minesweeper with a coach, duels and a daily board.',
  },
);
/**
 * The web page's `noscript` text. Only the build reads it, by its id.
 * @public
 */
export const needsJavaScript = define(
  /*i18n*/ { id: 'languages.needsJavaScript', message: 'Minesweeper needs JavaScript.' },
);
/** The name of the game, in the web page's header and title. */
export const gameName = define(/*i18n*/ { id: 'languages.gameName', message: 'Minesweeper' });
