import type { Board } from '../game/board.ts';
import { levelOf, specOf, type LevelName } from '../layout/board-spec.ts';
import type { GameRecord } from '../record/game-record.ts';
import type { Pace } from '../record/pace.ts';

/** The figures that the rankings use. One that is undefined for a game is null. */
export interface SpeedFigures {
  readonly effectiveClicks: number;
  /** Effective clicks over all clicks, from 0 to 1. */
  readonly correctness: number | null;
  /** Solved 3BV over effective clicks. */
  readonly throughput: number | null;
  readonly estimatedMs: number | null;
  readonly rqp: number | null;
  readonly qg: number | null;
  readonly stnb: number | null;
  /** In pixels of a 16-pixel cell. Null for a game without a pointer track. */
  readonly path: number | null;
  readonly noFlag: boolean;
}

const STNB_FACTORS: Readonly<Partial<Record<LevelName | 'custom', number>>> = {
  'beginner-8x8': 36,
  intermediate: 162,
  expert: 435,
};
const QG_POWER = 1.7;
const PATH_CELL_SIZE = 16;

/** `board` is the board after the record's last move. */
export function speedFiguresOf(record: GameRecord, board: Board, pace: Pace): SpeedFigures {
  const { timeMs, clicks, bbbv, solvedBbbv: solved } = pace;
  const seconds = timeMs / 1000;
  const effectiveClicks = countEffectiveClicks(record, board);
  const factor = STNB_FACTORS[levelOf(specOf(record)) ?? 'custom'];
  return {
    effectiveClicks,
    correctness: ratio(effectiveClicks, clicks),
    throughput: ratio(solved, effectiveClicks),
    estimatedMs: ratio(timeMs * bbbv, solved),
    rqp: ratio(seconds ** 2, solved),
    qg: ratio(seconds ** QG_POWER, solved),
    stnb:
      factor && bbbv > 0
        ? ratio(factor * solved * Math.sqrt(solved / bbbv), seconds ** QG_POWER)
        : null,
    path: pathOf(record),
    noFlag: !record.moves.some(({ action }) => action === 'flag'),
  };
}

function ratio(top: number, bottom: number): number | null {
  return bottom > 0 ? top / bottom : null;
}

// A record lists only the moves that changed the board, so each of its chords opened something.
function countEffectiveClicks({ moves, width }: GameRecord, { grid }: Board): number {
  if (!grid) return 0;
  const flaggedMines = new Set<number>();
  let count = 0;
  for (const { action, x, y } of moves) {
    const index = y * width + x;
    const isMine = grid.isMineAtIndex(index);
    if (action === 'flag' && isMine) flaggedMines.add(index);
    else if (action === 'chord' || (action === 'open' && !isMine)) count++;
  }
  return count + flaggedMines.size;
}

// Some programs follow the pointer off the board and others do not, so that travel is left out.
function pathOf({ pointer, width, height }: GameRecord): number | null {
  if (!pointer) return null;
  const { steps, cellSize } = pointer;
  let travel = 0;
  let [lastX, lastY] = [-1, -1];
  for (const step of steps) {
    const px = step[2];
    const py = step[3];
    if (px < 0 || py < 0 || px >= width * cellSize || py >= height * cellSize) continue;
    const dx = px - lastX;
    const dy = py - lastY;
    if (lastX >= 0 && step[0] > 0) travel += Math.sqrt(dx * dx + dy * dy);
    lastX = px;
    lastY = py;
  }
  return (travel * PATH_CELL_SIZE) / cellSize;
}
