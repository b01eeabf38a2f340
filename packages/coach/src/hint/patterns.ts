import type { Claim } from '../proof/argument.ts';
import type { Scene } from './scene.ts';

/** A 1-2 pattern whose mine then fills a 1 on the other side of the 2, all three in a line. */
export function isOneTwoOne(argument: Claim | undefined, { codes }: Scene): boolean {
  const two = onlyPremise(argument);
  const one = onlyPremise(two);
  if (!argument || !two || !one || one.premises.length > 0 || two.cells.length > 1) return false;
  const [a, b, c] = [argument, two, one].map(({ clue }) => clue.at);
  return [codes[a], codes[b], codes[c]].join() === '1,2,1' && a - b === b - c;
}

/** The sentence that gives an argument its usual name, if it has one. */
export function patternSentences(argument: Claim, scene: Scene): string[] {
  if (isOneTwoOne(argument, scene)) return ['This is the 1-2-1 pattern.'];
  const premise = onlyPremise(argument);
  if (!premise || premise.premises.length > 0) return [];
  const [low, high] = [argument.clue, premise.clue].sort((a, b) => a.need - b.need);
  const name = low.need === high.need ? '1-1' : '1-2';
  const shown = `${scene.codes[low.at]}-${scene.codes[high.at]}`;
  if (shown !== name) {
    return `${low.need}-${high.need}` === name
      ? [`With the known mines taken off, this is the ${name} pattern.`]
      : [`This works like the ${name} pattern.`];
  }
  const isHalf =
    name === '1-2' &&
    areSideBySide(low.at, high.at, scene) &&
    scene.codes[2 * high.at - low.at] === 1;
  return [`This is the ${name} pattern${isHalf ? ', half of a 1-2-1' : ''}.`];
}

function onlyPremise(claim: Claim | undefined): Claim | undefined {
  return claim?.premises.length === 1 ? claim.premises[0] : undefined;
}

/** Whether `b` is next to `a`, with room on the board for one more step that way. */
function areSideBySide(a: number, b: number, { spec: { width } }: Scene): boolean {
  const step = Math.abs(a - b);
  return step === width || (step === 1 && b % width > 0 && b % width < width - 1);
}
