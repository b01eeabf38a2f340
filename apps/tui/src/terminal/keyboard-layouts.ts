// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- The command compiles this too.
/// <reference path="./untyped-packages.d.ts" />
import layouts from 'convert-layout';

/** Russian comes first, since the other Cyrillic layouts move a few of its letters. */
const NOT_LATIN = ['ru', 'uk', 'by', 'gr', 'he', 'ar', 'fa', 'kr'];

/** A terminal sends letters and not keys, so a letter of another script stands for the key that it is on. */
export function latinKey(typed: string): string {
  if (!/^[^\p{Script=Latin}\p{ASCII}]$/u.test(typed)) return typed.normalize('NFKC');
  const keys = NOT_LATIN.map((name) => layouts[name].toEn(typed));
  return keys.find((key) => key !== typed) ?? typed.normalize('NFKC');
}
