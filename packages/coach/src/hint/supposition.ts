import { counted } from '../phrases.ts';
import type { Clue } from '../proof/clue.ts';
import type { Scene } from './scene.ts';

/** Shows a cell safe by putting a mine there and following the clues until one cannot hold. */
export function supposition(cell: number, clues: readonly Clue[], scene: Scene): string[] {
  const isMine = new Map([[cell, true]]);
  const undecided = ({ cells }: Clue): number[] => cells.filter((each) => !isMine.has(each));
  const lacking = ({ need, cells }: Clue): number =>
    need - cells.filter((each) => isMine.get(each)).length;
  const isBroken = (clue: Clue): boolean =>
    lacking(clue) < 0 || lacking(clue) > undecided(clue).length;
  const isForced = (clue: Clue): boolean =>
    undecided(clue).length > 0 && lacking(clue) % undecided(clue).length === 0;

  const sentences = [`Suppose that ${scene.name(cell)} is a mine.`];
  for (
    let clue = clues.find(isForced);
    clue && !clues.some(isBroken);
    clue = clues.find(isForced)
  ) {
    const [cells, mine] = [undecided(clue), lacking(clue) > 0];
    sentences.push(
      `Then ${scene.verdict(cells, mine)}, since ${scene.number(clue.at)} ${mine ? 'has no other room' : 'is full'}.`,
    );
    for (const each of cells) isMine.set(each, mine);
  }
  const broken = clues.find(isBroken);
  if (broken) {
    const gap =
      lacking(broken) < 0
        ? `has ${counted(-lacking(broken), 'mine')} too many`
        : 'has too little room for its mines';
    return [...sentences, `But now ${scene.number(broken.at)} ${gap}.`];
  }
  const rest = clues.filter((clue) => undecided(clue).length > 0);
  return [
    ...sentences,
    `Now try each way to give ${scene.numbers(rest, 12)} their mines: one of them always ends up with too many or too few.`,
  ];
}
