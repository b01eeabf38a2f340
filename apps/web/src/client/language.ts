import { format as formatNow, language, type Value } from '@minesweeper/messages';
import { signal, type Signal } from '@preact/signals';

/** Set this after `setLanguage`, and everything that was drawn with `format` is drawn again. */
export const languageTag: Signal<string> = signal(language());

/** Words a message, and ties the component that calls it to the language. */
export function format(value: Value): string {
  void languageTag.value;
  return formatNow(value);
}
