import { HIDDEN, type Hint } from '@minesweeper/core';
import { bestGuessOf, positionOf, safestIn, type BestGuess, type Odds } from '../odds.ts';
import { capitalised, counted, percent } from '../phrases.ts';
import { readClues } from '../proof/clue.ts';
import type { Scene } from './scene.ts';

/** Less of a difference in risk than this is not worth a sentence. */
const SAME_RISK = 0.005;

/** The hint for a position in which no cell is proven safe. */
export function guessHint(scene: Scene, odds: Odds): Omit<Hint, 'messages' | 'pattern'> {
  const { spec, codes } = scene;
  const guess = bestGuessOf(positionOf(spec, codes));
  const best = guess.cell;
  const name = scene.name(best);
  const isFlagged = scene.isFlag(best);
  const [where, ...reasons] = codes.every((code) => code >= HIDDEN)
    ? [
        'Nothing is open yet, so any cell will do.',
        `No number shows yet, so there is nothing to work out. ${name} is a good place to begin.`,
      ]
    : guessSentences(guess, scene, odds);
  return {
    kind: 'guess',
    where,
    text: [...reasons, ...(isFlagged ? [`Nothing proves the flag on it.`] : [])].join(' '),
    move: isFlagged ? `Take the flag off ${name}, and open it.` : `Open ${name}.`,
    action: isFlagged ? 'unflag' : 'open',
    targets: [scene.pair(best)],
    cells: [],
    because: [],
  };
}

function guessSentences(guess: BestGuess, scene: Scene, odds: Odds): string[] {
  const { spec, codes } = scene;
  const { exact, risk } = odds;
  const crowded = readClues(spec, codes).find(
    ({ need, cells }) => cells.filter(scene.isFlag).length > need,
  );
  const stuck = exact
    ? 'No cell is certain to be safe'
    : 'This position is too tangled to work out in full, and no safe cell was found';
  return [
    `${stuck}: you have to guess.`,
    ...(crowded
      ? [
          `${capitalised(scene.number(crowded.at))} touches ${counted(crowded.cells.filter(scene.isFlag).length, 'flag')}, so they cannot all be right.`,
        ]
      : []),
    `${stuck}.`,
    `The best guess is ${scene.name(guess.cell)}, where the risk of a mine is ${exact ? '' : 'about '}${percent(risk[guess.cell])}.`,
    ...whyNotTheSafest(guess, scene, odds),
  ];
}

function whyNotTheSafest({ cell, unavoidable }: BestGuess, scene: Scene, odds: Odds): string[] {
  const safest = safestIn(scene.codes, odds);
  if (odds.risk[safest] >= odds.risk[cell] - SAME_RISK) return [];
  const why = unavoidable
    ? `no move elsewhere can settle ${scene.name(cell)}, so that guess may as well come now`
    : 'less likely to lead on to a win';
  return [`${scene.name(safest)} is safer (${percent(odds.risk[safest])}), but ${why}.`];
}
