import { HIDDEN, type Hint } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/hint';
import { bestGuessOf, positionOf, safestIn, type BestGuess, type Odds } from '../odds.ts';
import { inWords, percent } from '../phrases.ts';
import { readClues } from '../proof/clue.ts';
import { hintSteps } from './hint-steps.ts';
import type { NamedPosition } from './named-position.ts';

/** Less of a difference in risk than this is not worth a sentence. */
const SAME_RISK = 0.005;

/** The hint for a position in which no cell is proven safe. */
export function guessHint(position: NamedPosition, odds: Odds): Hint {
  const { spec, codes } = position;
  const guess = bestGuessOf(positionOf(spec, codes));
  const [where, ...reason] = codes.every((code) => code >= HIDDEN)
    ? [text.anyCell(), text.noNumberYet(), text.goodBeginning({ cell: position.name(guess.cell) })]
    : guessSentences(guess, position, odds);
  const { cell } = guess;
  const isFlagged = position.isFlag(cell);
  if (isFlagged) reason.push(text.unprovenFlag());
  const move = isFlagged
    ? text.unflagAndOpen({ cell: position.name(cell) })
    : text.open({ cells: position.names([cell]) });
  return {
    kind: 'guess',
    pattern: 'guess',
    ...hintSteps({ where: [where], reason, move: [move] }),
    action: isFlagged ? 'unflag' : 'open',
    targets: [position.pair(cell)],
    cells: [],
    because: [],
  };
}

function guessSentences(guess: BestGuess, position: NamedPosition, odds: Odds): Message[] {
  const { exact, risk } = odds;
  return [
    exact ? text.mustGuess() : text.mustGuessTangled(),
    ...tooManyFlags(position),
    exact ? text.noneSafe() : text.noneFound(),
    text.bestGuess({ cell: position.name(guess.cell), risk: percent(risk[guess.cell], exact) }),
    ...whyNotTheSafest(guess, position, odds),
  ];
}

function tooManyFlags(position: NamedPosition): Message[] {
  for (const { at, need, cells } of readClues(position.spec, position.codes)) {
    const count = cells.filter(position.isFlag).length;
    if (count > need)
      return [text.tooManyFlags({ ...position.number(at), count, countWord: inWords(count) })];
  }
  return [];
}

function whyNotTheSafest(
  { cell, unavoidable }: BestGuess,
  position: NamedPosition,
  odds: Odds,
): Message[] {
  const safest = safestIn(position.codes, odds);
  if (odds.risk[safest] >= odds.risk[cell] - SAME_RISK) return [];
  const values = { safest: position.name(safest), risk: percent(odds.risk[safest]) };
  return [
    unavoidable
      ? text.unavoidable({ ...values, cell: position.name(cell) })
      : text.lessPromising(values),
  ];
}
