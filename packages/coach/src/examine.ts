import { HIDDEN, specName, type Examination, type Position } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import { hintIn } from './hint/hint-for.ts';
import { Scene } from './hint/scene.ts';
import { codesOf, oddsOf, type Odds } from './odds.ts';

/** A position's odds and its hint, from one count, so that they agree. Throws if it is impossible. */
export function examine(position: Position): Examination {
  const { width, rows } = position;
  const odds = oddsOf(position);
  const scene = new Scene(position, codesOf(position));
  const hint = hintIn(scene, odds) ?? null;
  const firstSafe = odds.safe.length > 0 ? scene.pair(odds.safe[0]) : null;
  return {
    exact: odds.exact,
    probabilities: rows.map((_, y) =>
      Array.from(odds.risk.subarray(y * width, (y + 1) * width), (risk) =>
        risk >= 0 ? risk : null,
      ),
    ),
    safe: odds.safe.map(scene.pair),
    mines: odds.mines.map(scene.pair),
    best: hint && hint.action !== 'flag' ? hint.targets[0] : firstSafe,
    hint,
    summary: summaryOf(scene, odds),
    messages: summaryOf(scene, odds).map(verbatim),
  };
}

function summaryOf(scene: Scene, { exact, safe, mines }: Odds): string[] {
  const hidden = scene.codes.filter((code) => code >= HIDDEN).length;
  const wrong = safe.filter(scene.isFlag);
  const line = (title: string, cells: readonly number[]): string =>
    `${title}: ${cells.length > 0 ? scene.names(cells) : 'none'}.`;
  return [
    `${specName(scene.spec)}, with ${hidden} of ${scene.codes.length} cells unopened.`,
    ...(exact
      ? []
      : [
          'The position is too tangled to count in full: the odds are estimates, but the certain cells are proven.',
        ]),
    line('Certainly safe', safe),
    line('Certainly mines', mines),
    ...(wrong.length > 0 ? [line('Wrong flags', wrong)] : []),
    ...(hidden === scene.spec.mines ? ['Only mines are left: the board is cleared.'] : []),
  ];
}
