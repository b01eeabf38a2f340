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
  type JudgedMove,
  type Review,
} from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import { Scene } from '../hint/scene.ts';
import { CERTAIN, Judge, type Judgement } from './judge.ts';
import { moveText, notesOf, summaryOf, survivalOf, type Turn } from './review-text.ts';

/** Progress is reported once the solver has read this many cells since the last report. */
const CELLS_PER_REPORT = 20_000;

/** Judges each open and chord by what was visible just before it. */
export function reviewGame(record: GameRecord, onProgress?: (fraction: number) => void): Review {
  const spec = specOf(record);
  const scene = new Scene(spec, new Uint8Array(spec.width * spec.height).fill(HIDDEN));
  const turns = record.mines ? judgeAll(record, scene, onProgress) : [];
  const moves = turns.map((turn): JudgedMove => {
    const { index, move, risk, bestRisk, verdict, better, reason } = turn;
    return {
      index,
      action: move.action,
      cell: [move.x, move.y],
      timeMs: move.timeMs,
      risk,
      bestRisk,
      verdict,
      text: moveText(turn, scene),
      ...(better !== undefined && { better: scene.pair(better) }),
      ...(reason && { reason }),
      messages: {
        verdict: verbatim(moveText(turn, scene)),
        reason: reason ? [verbatim(reason)] : undefined,
      },
    };
  });
  return {
    moves,
    summary: summaryOf(record, turns, scene),
    notes: notesOf(record, turns, scene),
    survival: survivalOf(turns),
    wrongFlags: [],
    messages: {
      summary: verbatim(summaryOf(record, turns, scene)),
      notes: notesOf(record, turns, scene).map(verbatim),
    },
  };
}

function judgeAll(
  record: GameRecord,
  scene: Scene,
  onProgress?: (fraction: number) => void,
): Turn[] {
  const { codes } = scene;
  const indexOf = ({ x, y }: Cell): number => y * record.width + x;
  const board = new Board(gridOf(record), record.rules);
  const judge = new Judge(scene);
  const turns: Turn[] = [];
  let reported = 0;

  for (const [index, move] of record.moves.entries()) {
    const { changed, refusal } = board.apply(Command.from(move));
    if (refusal) continue;
    if (move.action === 'open' || move.action === 'chord') {
      const cells =
        move.action === 'open'
          ? [indexOf(move)]
          : neighboursOf(record, move.x, move.y)
              .map(indexOf)
              .filter((cell) => codes[cell] === HIDDEN);
      const isFatal = board.outcome === 'lost';
      const judgement =
        byTheRules(record, codes, cells, turns.length === 0, isFatal) ??
        judge.judge(cells, isFatal);
      turns.push({ ...judgement, index, move, isFatal });
    }
    for (const cell of changed) {
      const state = board.view.cellAt(cell.x, cell.y);
      codes[indexOf(cell)] = state === 'hidden' ? HIDDEN : state === 'flag' ? FLAG : state;
    }
    if ((judge.solved - reported) * codes.length >= CELLS_PER_REPORT) {
      reported = judge.solved;
      onProgress?.(index / record.moves.length);
    }
  }
  return turns;
}

/** What the player knew without any number: that the first open, or a marked start, is safe. */
function byTheRules(
  record: GameRecord,
  codes: Uint8Array,
  cells: readonly number[],
  isFirst: boolean,
  isFatal: boolean,
): Judgement | undefined {
  const start = record.start ? record.start[1] * record.width + record.start[0] : undefined;
  if (cells.length === 1 && cells[0] === start && !isFatal)
    return { ...CERTAIN, ground: 'marked-start' };
  if (!isFirst) return undefined;
  const risk = record.mineCount / codes.length;
  // With a marked start the layout was fixed beforehand, so no rule protects another cell.
  if (start !== undefined && start !== cells[0]) {
    return {
      verdict: 'needless-guess',
      risk,
      bestRisk: 0,
      better: start,
      betterRisk: 0,
      reason: 'It was marked as the place to begin.',
    };
  }
  // The programs that replays come from all protect the first open, though their files do not say so.
  const isProtected =
    !isFatal && (record.rules.firstMove !== 'any' || record.origin === 'imported');
  return isProtected
    ? { ...CERTAIN, ground: 'first-move' }
    : { verdict: 'good-guess', risk, bestRisk: risk, ground: 'first-move' };
}
