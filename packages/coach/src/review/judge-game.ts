import {
  Board,
  Command,
  FLAG,
  gridOf,
  HIDDEN,
  neighboursOf,
  specOf,
  type Cell,
  type GameRecord,
  type Move,
  type Pattern,
} from '@minesweeper/core';
import { NamedPosition } from '../hint/named-position.ts';
import { CERTAIN, Judge, type Judgement } from './judge.ts';

/** A judged open or chord. */
export interface Judged extends Judgement {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly move: Move;
  readonly isFatal: boolean;
  readonly pattern?: Pattern;
}

/** A move, with the position just before it. That position lasts only until the next step. */
export interface Step {
  readonly index: number;
  readonly move: Move;
  /** Absent for a flag that is put on or taken off. */
  readonly judged?: Judged;
  readonly position: NamedPosition;
  readonly judge: Judge;
}

export const isGuess = ({ verdict }: Judgement): boolean => verdict.endsWith('guess');
export const isMistake = ({ verdict }: Pick<Judgement, 'verdict'>): boolean =>
  verdict !== 'certain' && verdict !== 'good-guess';

/** Plays a game again, and judges each open and chord by what was visible just before it. */
export function* judgeGame(record: GameRecord): Generator<Step, void> {
  if (!record.mines) return;
  const grid = gridOf(record);
  const board = new Board(grid, record.rules);
  const codes = new Uint8Array(record.width * record.height).fill(HIDDEN);
  const position = new NamedPosition(specOf(record), codes);
  const judge = new Judge(position, (cell) => grid.isMineAtIndex(cell));
  const indexOf = ({ x, y }: Cell): number => y * record.width + x;
  let isFirst = true;

  for (const [index, move] of record.moves.entries()) {
    const { changed, refusal } = board.apply(Command.from(move));
    if (refusal) continue;
    if (move.action === 'flag' || move.action === 'unflag') {
      yield { index, move, position, judge };
      codes[indexOf(move)] = move.action === 'flag' ? FLAG : HIDDEN;
      continue;
    }
    const cells =
      move.action === 'open'
        ? [indexOf(move)]
        : neighboursOf(record, move.x, move.y)
            .map(indexOf)
            .filter((cell) => codes[cell] === HIDDEN);
    const isFatal = board.outcome === 'lost';
    const pattern = isFirst ? undefined : judge.pattern();
    const judgement = byTheRules(record, cells, isFirst, isFatal) ?? judge.judge(cells, isFatal);
    yield { index, move, position, judge, judged: { index, move, isFatal, pattern, ...judgement } };

    isFirst = false;
    const opened = changed.map(indexOf);
    for (const cell of opened) codes[cell] = grid.numberAtIndex(cell);
    judge.opened(opened);
  }
}

/** What the player knew without any number: that the first open, or a marked start, is safe. */
function byTheRules(
  record: GameRecord,
  cells: readonly number[],
  isFirst: boolean,
  isFatal: boolean,
): Judgement | undefined {
  const start = record.start ? record.start[1] * record.width + record.start[0] : undefined;
  if (cells.length === 1 && cells[0] === start && !isFatal)
    return { ...CERTAIN, ground: 'marked-start' };
  if (!isFirst) return undefined;
  const risk = record.mineCount / (record.width * record.height);
  // With a marked start the layout was fixed beforehand, so no rule protects another cell.
  if (start !== undefined && start !== cells[0]) {
    const instead = { better: start, betterRisk: 0, bestRisk: 0 };
    return { verdict: 'needless-guess', ground: 'marked-start', risk, ...instead };
  }
  // The programs that replays come from all protect the first open, though their files do not say so.
  const isProtected =
    !isFatal && (record.rules.firstMove !== 'any' || record.origin === 'imported');
  return isProtected
    ? { ...CERTAIN, ground: 'first-move' }
    : { verdict: 'good-guess', risk, bestRisk: risk, ground: 'first-move' };
}
