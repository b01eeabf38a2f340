import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/proof';
import { inWords } from '../phrases.ts';
import { inOrder } from '../proof/argument.ts';
import type { Clue } from '../proof/clue.ts';
import { isFull } from '../proof/groundwork.ts';
import type { Count, Proof } from '../proof/proof.ts';
import { claimText } from './claim-text.ts';
import type { NamedPosition } from './named-position.ts';
import { patternSentences } from './pattern-text.ts';
import { supposition } from './supposition.ts';

/** A proof in sentences. */
export function explanation(proof: Proof, position: NamedPosition): Message[] {
  return proof.count
    ? byCount(proof, proof.count, position)
    : withKnownMines(proof, byNumbers(proof, position), position);
}

function byNumbers(
  { argument, main, mine, cells: [first, ...rest] }: Proof,
  position: NamedPosition,
): Message[] {
  if (argument)
    return [
      ...inOrder(argument).map((claim) => claimText(claim, position)),
      ...patternSentences(argument, position),
    ];
  const conclusion =
    rest.length > 0 && !mine
      ? text.soSafeLikewise({ first: position.name(first), ...position.cells(rest) })
      : (mine ? text.soMine : text.soSafe)(position.cells([first]));
  return [...supposition(first, !mine, main, position), conclusion];
}

/** Mines that are not flagged are shown first. Flagged ones need only a footnote. */
function withKnownMines(
  { main, support }: Proof,
  sentences: Message[],
  position: NamedPosition,
): Message[] {
  const known = [...new Set(main.flatMap((clue) => clue.known))];
  const provenBy = (clues: readonly Clue[]): number[] =>
    known.filter((cell) => clues.some(({ cells }) => cells.includes(cell)));
  const first = support.filter((clue) => isFull(clue) && !provenBy([clue]).every(position.isFlag));
  const rest = support.filter((clue) => !first.includes(clue));
  if (first.length > 0) {
    const numbers = { numbers: position.numbers(first), numberCount: first.length };
    sentences.unshift(text.knownMines({ ...position.cells(provenBy(first)), ...numbers }));
  }
  if (rest.length > 0) {
    const numbers = { numbers: position.leadingNumbers(rest), numberCount: rest.length };
    const flags = Math.max(1, known.filter(position.isFlag).length);
    sentences.push(text.confirmed({ ...numbers, flags }));
  }
  return sentences;
}

function byCount(
  { argument, main, mine, cells }: Proof,
  count: Count,
  position: NamedPosition,
): Message[] {
  const { left } = count;
  const found = left.known.length;
  const proven = position.cells(cells);
  if (left.need === 0) return [text.allPinned({ found }), text.noneLeft(proven)];

  const need = { need: left.need, needWord: inWords(left.need) };
  const opening = text.countLeft({ ...need, found, total: position.spec.mines });
  if (argument) {
    const steps = inOrder(argument)
      .slice(0, -1)
      .map((claim) => claimText(claim, position));
    return [opening, ...steps, text.accounted({ ...need, ...proven })];
  }
  if (main.length === 0) return [opening, text.noRoomLeft(proven)];
  const [bound, amount] = missedTotal(count);
  return [
    opening,
    (mine ? text.totalIfSafe : text.totalIfMine)({
      cell: position.name(cells[0]),
      numbers: position.numbers(main),
      bound,
      amount,
      amountWord: inWords(amount),
    }),
    (mine ? text.soMine : text.soSafe)(proven),
  ];
}

/** How the mines would miss their total, were the proof's first cell otherwise. */
function missedTotal({ left, totals }: Count): ['least' | 'most' | 'never', number] {
  const bits = totals.toString(2);
  const [least, most] = [bits.length - 1 - bits.lastIndexOf('1'), bits.length - 1];
  if (totals > 0n && least > left.need) return ['least', least];
  return totals > 0n && most < left.need ? ['most', most] : ['never', left.need];
}
