import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/proof';
import { inWords } from '../phrases.ts';
import type { Clue } from '../proof/clue.ts';
import type { NamedPosition } from './named-position.ts';

/** Supposes that a cell is a mine, or safe, and follows the clues until one cannot hold. */
export function supposition(
  cell: number,
  asMine: boolean,
  clues: readonly Clue[],
  position: NamedPosition,
): Message[] {
  const isMine = new Map([[cell, asMine]]);
  const undecided = ({ cells }: Clue): number[] => cells.filter((each) => !isMine.has(each));
  const lacking = ({ need, cells }: Clue): number =>
    need - cells.filter((each) => isMine.get(each)).length;
  const isBroken = (clue: Clue): boolean =>
    lacking(clue) < 0 || lacking(clue) > undecided(clue).length;
  const isForced = (clue: Clue): boolean =>
    undecided(clue).length > 0 && lacking(clue) % undecided(clue).length === 0;

  const sentences = [(asMine ? text.supposeMine : text.supposeSafe)({ cell: position.name(cell) })];
  for (
    let clue = clues.find(isForced);
    clue && !clues.some(isBroken);
    clue = clues.find(isForced)
  ) {
    const [cells, mine] = [undecided(clue), lacking(clue) > 0];
    sentences.push(
      (mine ? text.thenMines : text.thenSafe)({
        ...position.number(clue.at),
        ...position.cells(cells),
      }),
    );
    for (const each of cells) isMine.set(each, mine);
  }
  const broken = clues.find(isBroken);
  if (!broken) {
    const rest = clues.filter((clue) => undecided(clue).length > 0);
    return [...sentences, text.tryEachWay({ numbers: position.numbers(rest, 12) })];
  }
  const number = position.number(broken.at);
  const amount = -lacking(broken);
  return [
    ...sentences,
    amount > 0
      ? text.tooMany({ ...number, amount, amountWord: inWords(amount) })
      : text.tooLittleRoom(number),
  ];
}
