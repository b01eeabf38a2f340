import type { Catalogue } from '@minesweeper/messages';

/** Changes whenever any translation does. */
declare const CATALOGUES_VERSION: string;

/**
 * Fetches a language's catalogue, and keeps it for playing offline. The service worker keeps every
 * other file, but it would have to fetch all the languages to have this one on the first visit.
 */
export async function loadCatalogue(tag: string): Promise<Catalogue> {
  const url = `locales/${tag}.json?v=${CATALOGUES_VERSION}`;
  const anyVersion = { ignoreSearch: true };
  // A page that is not served securely has no caches, and a private window may refuse them.
  const cache = await (globalThis.caches as CacheStorage | undefined)
    ?.open('minesweeper-languages')
    .catch(() => undefined);
  let response = await cache?.match(url);
  if (!response) {
    const fetched = await fetch(url).catch(() => undefined);
    if (fetched?.ok) {
      await cache?.delete(url, anyVersion);
      cache?.put(url, fetched.clone()).catch(() => undefined);
    }
    // A new build can first start offline, and then the last build's wording is better than none.
    response = fetched?.ok ? fetched : await cache?.match(url, anyVersion);
  }
  if (!response) throw new Error(`${url} could not be fetched.`);
  return (await response.json()) as Catalogue;
}
