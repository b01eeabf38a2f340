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

/** For files that a build writes: each language's wording of a message that has no values. English comes first. */
export function plainWordings() {
  const english = readPo('en');
  const translated = [...builtCatalogues()].map(([tag, json]) => [tag, JSON.parse(json)]);
  return new Map(
    [['en', {}], ...translated].map(([tag, catalogue]) => [
      tag,
      (id) => catalogue[id] ?? english.get(id).wording,
    ]),
  );
}
