/** Each language by its tag, with the name that it has for itself. */
export const LANGUAGES = {
  en: 'English',
  'zh-Hans': '简体中文',
  ja: '日本語',
  es: 'Español',
  de: 'Deutsch',
  ru: 'Русский',
  'pt-BR': 'Português (Brasil)',
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as readonly Language[];

/** For contributors: English with accents on every letter, in which untranslated text stands out. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** The tag of ours that serves `de-AT`, `zh` or `pt_BR.UTF-8`, if there is one. */
export function languageCalled(name: string): string | undefined {
  const wanted = name.toLowerCase().replaceAll('_', '-');
  const tags = [...LANGUAGE_TAGS, PSEUDO_LANGUAGE];
  const primary = (tag: string): string => tag.split(/[-.@]/)[0];
  return (
    tags.find((tag) => tag.toLowerCase() === wanted) ??
    tags.find((tag) => primary(tag) === primary(wanted))
  );
}

/** The first of the system's languages that we have, or else English. */
export function preferredLanguage(names: readonly string[]): string {
  return names.map(languageCalled).find(Boolean) ?? 'en';
}

/** English travels with each message, and the pseudo-language is made from it. */
export function needsCatalogue(tag: string): boolean {
  return tag !== 'en' && tag !== PSEUDO_LANGUAGE;
}
