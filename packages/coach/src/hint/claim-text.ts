// The sentences of an argument, one for each claim.
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/proof';
import { inWords } from '../phrases.ts';
import type { Claim } from '../proof/argument.ts';
import type { Clue } from '../proof/clue.ts';
import type { NamedPosition } from './named-position.ts';

export function claimText(claim: Claim, position: NamedPosition): Message {
  const { clue, mine, amount, cells, premises } = claim;
  const others = clue.cells.filter((cell) => !cells.includes(cell));
  const isSettled = amount === cells.length;
  if (isSettled && premises.length === 0) return byOneNumber(claim, position);
  if (isSettled && !mine) return byFilling(claim, position);

  const mines = mine ? amount : cells.length - amount;
  const bound = {
    ...position.number(clue.at),
    besides: besidesOf(clue, position),
    known: position.names(clue.known),
    ...position.cells(cells, mines === 1 ? 'or' : 'and'),
    amount: mines,
    amountWord: inWords(mines),
  };
  if (others.length === 0) return text.holds(bound);
  if (!mine && premises.length === 0) return text.allows(bound);

  const values = {
    ...bound,
    need: clue.need,
    needWord: inWords(clue.need),
    share: clue.need - mines,
    shareWord: inWords(clue.need - mines),
    others: position.names(mine ? others : premises.flatMap((premise) => premise.cells)),
  };
  if (premises.length === 0) return text.overflows(values);
  if (isSettled) return text.needsAll(values);
  return mine ? text.needsAtLeast(values) : text.needsAtMost(values);
}

function besidesOf(
  { known }: Clue,
  position: NamedPosition,
): 'nothing' | 'flag' | 'flags' | 'cells' {
  if (known.length === 0) return 'nothing';
  if (!known.every(position.isFlag)) return 'cells';
  return known.length > 1 ? 'flags' : 'flag';
}

function byOneNumber({ clue, mine, cells }: Claim, position: NamedPosition): Message {
  const { at, known } = clue;
  const number = position.number(at);
  if (mine) {
    const all = [...clue.cells, ...known];
    return text.allMines({ ...number, ...position.cells(all), countWord: inWords(all.length) });
  }
  if (known.length === 0) return text.noMines({ at: number.at, ...position.cells(cells) });
  return (known.every(position.isFlag) ? text.satisfiedByFlags : text.satisfied)({
    ...number,
    ...position.cells(cells),
    known: position.names(known),
    amount: known.length,
    amountWord: inWords(known.length),
  });
}

function byFilling(
  { clue: { at, need, known }, cells, premises }: Claim,
  position: NamedPosition,
): Message {
  const taken = premises.flatMap((premise) => premise.cells);
  // A premise that has premises of its own stands between the reader and the ones before it.
  const isFresh = premises.slice(1).every((premise) => premise.premises.length === 0);
  const several = isFresh ? (taken.length === 2 ? 'both' : 'all') : 'named';
  return text.filled({
    ...position.number(at),
    ...position.cells(cells),
    those: taken.length === 1 ? 'one' : several,
    taken: position.names(taken),
    needs: known.length > 0 ? 'more' : need > 1 ? 'just' : 'unsaid',
    need,
    needWord: inWords(need),
  });
}
