import { MAX_NAME_LENGTH } from './limits.ts';
import { Refused } from './refusal.ts';

/** Control and format codes, characters that draw nothing, and marks stacked into a tower. */
const UNFIT = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800]|\p{M}{4}/u;

/** Keyboards add these to emoji, which stay readable without them. */
const EMOJI_GLUE = /(?<=\p{Extended_Pictographic}\p{Emoji_Modifier}?)(?:\ufe0f|\u200d)+/gu;

/** The form in which a name is kept: composed, with single plain spaces. Throws if it is unfit. */
export function cleanName(typed: string): string {
  const name = typed
    .normalize('NFKC')
    .replace(EMOJI_GLUE, '')
    .replace(/\p{Z}+/gu, ' ')
    .trim();
  const fits = [...name].length <= MAX_NAME_LENGTH && /[\p{L}\p{N}]/u.test(name);
  if (!fits || UNFIT.test(name)) throw new Refused('bad-name');
  return name;
}
