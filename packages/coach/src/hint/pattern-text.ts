import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/proof';
import type { Claim } from '../proof/argument.ts';
import type { NamedPosition } from './named-position.ts';

/** A 1-2 pattern whose mine then fills a 1 on the other side of the 2, all three in a line. */
export function isOneTwoOne(argument: Claim | undefined, { codes }: NamedPosition): boolean {
  const two = onlyPremise(argument);
  const one = onlyPremise(two);
  if (!argument || !two || !one || one.premises.length > 0 || two.cells.length > 1) return false;
  const [a, b, c] = [argument, two, one].map(({ clue }) => clue.at);
  return [codes[a], codes[b], codes[c]].join() === '1,2,1' && a - b === b - c;
}

/** The sentence that gives an argument its usual name, if it has one. */
export function patternSentences(argument: Claim, position: NamedPosition): Message[] {
  if (isOneTwoOne(argument, position)) return [text.pattern({ name: '1-2-1' })];
  const premise = onlyPremise(argument);
  if (!premise || premise.premises.length > 0 || premise.clue.need === 0) return [];
  const [low, high] = [argument.clue, premise.clue].sort((a, b) => a.need - b.need);
  const name = low.need === high.need ? '1-1' : '1-2';
  const shown = `${position.codes[low.at]}-${position.codes[high.at]}`;
  if (shown !== name) {
    return `${low.need}-${high.need}` === name
      ? [text.reducedPattern({ name })]
      : [text.likePattern({ name })];
  }
  const isHalf =
    name === '1-2' &&
    areSideBySide(low.at, high.at, position) &&
    position.codes[2 * high.at - low.at] === 1;
  return [isHalf ? text.halfPattern() : text.pattern({ name })];
}

function onlyPremise(claim: Claim | undefined): Claim | undefined {
  return claim?.premises.length === 1 ? claim.premises[0] : undefined;
}

/** Whether `b` is next to `a`, with room on the board for one more step that way. */
function areSideBySide(a: number, b: number, { spec: { width } }: NamedPosition): boolean {
  const step = Math.abs(a - b);
  return step === width || (step === 1 && b % width > 0 && b % width < width - 1);
}
