import { LANGUAGES, verbatim, type Message } from '@minesweeper/messages';
import { system } from '@minesweeper/messages/languages';
import { optionsOf, type Settings } from './settings.ts';

/** For a picker. Each language has its own name, so that it can be found from any other. */
export function languageOptions(): (readonly [Settings['language'], Message])[] {
  return optionsOf('language').map((tag) => [
    tag,
    tag === 'system' ? system() : verbatim(LANGUAGES[tag]),
  ]);
}
