import {
  HIDDEN,
  specName,
  type Conflict,
  type Examination,
  type Position,
} from '@minesweeper/core';
import { english, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/hint';
import { ImpossiblePositionError } from '@minesweeper/solver';
import { hintIn } from './hint/hint-for.ts';
import { NamedPosition } from './hint/named-position.ts';
import { codesOf, oddsOf, type Odds } from './odds.ts';

/** A position's odds and its hint, from one count, so that they agree. Throws if it is impossible. */
export function examine(position: Position): Examination {
  const { width, rows } = position;
  const odds = oddsOf(position);
  const named = new NamedPosition(position, codesOf(position));
  const hint = hintIn(named, odds) ?? null;
  const firstSafe = odds.safe.length > 0 ? named.pair(odds.safe[0]) : null;
  const messages = summaryOf(named, odds);
  return {
    exact: odds.exact,
    probabilities: rows.map((_, y) =>
      Array.from(odds.risk.subarray(y * width, (y + 1) * width), (risk) =>
        risk >= 0 ? risk : null,
      ),
    ),
    safe: odds.safe.map(named.pair),
    mines: odds.mines.map(named.pair),
    best: hint && hint.action !== 'flag' ? hint.targets[0] : firstSafe,
    hint,
    summary: messages.map((message) => english(message)),
    messages,
  };
}

/** As `examine`, but an impossible position is answered with its conflict, which is plain data. */
export function examineOrConflict(position: Position): Examination | { conflict: Conflict } {
  try {
    return examine(position);
  } catch (error) {
    if (!(error instanceof ImpossiblePositionError)) throw error;
    const { numbers, byMineCount, reason } = error;
    return { conflict: { numbers, byMineCount, reason } };
  }
}

function summaryOf(position: NamedPosition, { exact, safe, mines }: Odds): Message[] {
  const { spec, codes } = position;
  const hidden = codes.filter((code) => code >= HIDDEN).length;
  const wrong = safe.filter(position.isFlag);
  return [
    text.unopened({ board: specName(spec), hidden, cells: codes.length }),
    ...(exact ? [] : [text.tangled()]),
    text.certainlySafe(position.cells(safe)),
    text.certainlyMines(position.cells(mines)),
    ...(wrong.length > 0 ? [text.wrongFlagList({ cells: position.names(wrong) })] : []),
    ...(hidden === spec.mines ? [text.cleared()] : []),
  ];
}
