import { poTags, readPo } from './po-files.js';

/** The JSON that the apps load, by tag. English stands in for what is missing or out of date. */
export function builtCatalogues() {
  const built = (tag) => {
    const usable = [...readPo(tag)].filter(([, { wording, isFuzzy }]) => wording && !isFuzzy);
    return JSON.stringify(Object.fromEntries(usable.map(([id, { wording }]) => [id, wording])));
  };
  const tags = poTags().filter((tag) => tag !== 'en');
  return new Map(tags.map((tag) => [tag, built(tag)]));
}
