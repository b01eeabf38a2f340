import { capitalised, inWords } from '../phrases.ts';
import { inOrder } from '../proof/argument.ts';
import type { Clue } from '../proof/clue.ts';
import { isFull } from '../proof/groundwork.ts';
import type { Count, Proof } from '../proof/proof.ts';
import { claimText } from './claim-text.ts';
import { patternSentences } from './patterns.ts';
import type { Scene } from './scene.ts';
import { supposition } from './supposition.ts';

/** A proof in sentences. */
export function explanation(proof: Proof, scene: Scene): string {
  const sentences = proof.count
    ? byCount(proof, proof.count, scene)
    : withKnownMines(proof, byNumbers(proof, scene), scene);
  return sentences.map(capitalised).join(' ');
}

function byNumbers({ argument, main, cells: [first, ...rest] }: Proof, scene: Scene): string[] {
  if (argument)
    return [
      ...inOrder(argument).map((claim) => claimText(claim, scene)),
      ...patternSentences(argument, scene),
    ];
  const likewise = rest.length > 0 ? `, and by the same test ${scene.verdict(rest, false)}` : '';
  return [...supposition(first, main, scene), `So ${scene.verdict([first], false)}${likewise}.`];
}

/** Mines that are not flagged are shown first. Flagged ones need only a footnote. */
function withKnownMines({ main, support }: Proof, sentences: string[], scene: Scene): string[] {
  const known = [...new Set(main.flatMap((clue) => clue.known))];
  const provenBy = (clues: readonly Clue[]): number[] =>
    known.filter((cell) => clues.some(({ cells }) => cells.includes(cell)));
  const first = support.filter((clue) => isFull(clue) && !provenBy([clue]).every(scene.isFlag));
  const rest = support.filter((clue) => !first.includes(clue));
  if (first.length > 0) {
    const need =
      first.length > 1
        ? 'need every unopened cell that they touch'
        : 'needs every unopened cell that it touches';
    sentences.unshift(
      `${scene.verdict(provenBy(first), true)}, since ${scene.numbers(first)} ${need}.`,
    );
  }
  if (rest.length > 0) {
    const flags = known.filter(scene.isFlag).length > 1 ? 'flags' : 'flag';
    sentences.push(
      `(${capitalised(scene.numbers(rest))} ${rest.length > 1 ? 'confirm' : 'confirms'} the ${flags}.)`,
    );
  }
  return sentences;
}

function byCount(
  { argument, main, cells }: Proof,
  { left, totals }: Count,
  scene: Scene,
): string[] {
  const found = left.known.length;
  const safe = scene.verdict(cells, false);
  const remaining = inWords(left.need);
  if (left.need === 0) {
    return [
      `Count the mines: the numbers have pinned down ${found > 1 ? `all ${found}` : 'the only one'}.`,
      `None is left, so ${safe}.`,
    ];
  }
  const opening = `Count the mines: ${found > 0 ? `the numbers pin down ${found} of the ${scene.spec.mines}, which leaves` : 'the board has'} ${remaining}.`;
  if (argument) {
    const steps = inOrder(argument)
      .slice(0, -1)
      .map((claim) => claimText(claim, scene));
    return [
      opening,
      ...steps,
      `That accounts for ${['it', 'both'][left.need - 1] ?? `all ${remaining}`}, so ${safe}.`,
    ];
  }
  const bits = totals.toString(2);
  const [least, most] = [bits.length - 1 - bits.lastIndexOf('1'), bits.length - 1];
  let outcome = `could never come to exactly ${remaining}`;
  if (totals > 0n && least > left.need) outcome = `would come to at least ${inWords(least)}`;
  if (totals > 0n && most < left.need) outcome = `could come to ${inWords(most)} at most`;
  return [
    opening,
    `If ${scene.name(cells[0])} were one of them, then with ${scene.numbers(main)} satisfied they ${outcome}.`,
    `So ${safe}.`,
  ];
}
