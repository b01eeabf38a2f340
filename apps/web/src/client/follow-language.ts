import {
  format,
  LANGUAGE_TAGS,
  languageCalled,
  listOf,
  needsCatalogue,
  preferredLanguage,
  setLanguage,
} from '@minesweeper/messages';
import * as text from '@minesweeper/messages/languages';
import { computed, effect, signal, type Signal } from '@preact/signals';
import { manifestFile } from '../install/manifest-file.ts';
import { loadCatalogue } from './catalogues.ts';
import { loaded, type Client } from './client.ts';
import { languageTag } from './language.ts';

const asked = new URLSearchParams(location.search).get('lang');

/** The language that `?lang=` names. It holds until the player picks one in the settings. */
export const linkedLanguage: Signal<string | undefined> = signal(
  asked === null ? undefined : languageCalled(asked),
);

export function forgetLinkedLanguage(): void {
  linkedLanguage.value = undefined;
  const address = new URL(location.href);
  address.searchParams.delete('lang');
  history.replaceState(history.state, '', address);
  // Closing a panel goes back to an entry of the history that still has the parameter.
  addEventListener('popstate', forgetLinkedLanguage);
}

/**
 * Keeps the page in the language of the link, the settings or the browser, and resolves once the
 * first is in force. A new game clears the messages, so problems are told only after `arrived`.
 */
export function followLanguage(client: Client, arrived: Promise<unknown>): Promise<void> {
  const system = signal(preferredLanguage(navigator.languages));
  addEventListener('languagechange', () => (system.value = preferredLanguage(navigator.languages)));
  const wanted = computed(() => {
    const chosen = linkedLanguage.value ?? client.state.settings.language;
    return chosen === 'system' ? system.value : chosen;
  });
  if (asked !== null && !linkedLanguage.value) {
    const message = text.unknown({ tag: asked, tags: listOf(LANGUAGE_TAGS) });
    void arrived.then(() => client.dispatch({ type: 'tell', message, tone: 'warning' }));
  }

  async function show(tag: string): Promise<void> {
    try {
      const catalogue = needsCatalogue(tag) ? await loaded(loadCatalogue(tag)) : {};
      if (tag !== wanted.peek()) return;
      setLanguage(tag, catalogue);
      languageTag.value = document.documentElement.lang = tag;
      describePage(tag);
    } catch (error) {
      void arrived.then(() => client.fail(error));
    }
  }
  return new Promise((proceed) => effect(() => void show(wanted.value).then(proceed)));
}

/** What the tab, a bookmark and the installed app are called. */
function describePage(tag: string): void {
  const set = (selector: string, name: string, value: string): void =>
    document.querySelector(selector)?.setAttribute(name, value);
  document.title = format(text.gameName());
  set('[name=apple-mobile-web-app-title]', 'content', document.title);
  set('[name=description]', 'content', format(text.gameDescription()));
  set('[rel=manifest]', 'href', manifestFile(tag));
}
