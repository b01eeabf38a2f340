import {
  Board,
  Command,
  LEVELS,
  RandomGridGenerator,
  type BoardSpec,
  type GameRecord,
  type Move,
} from '@minesweeper/core';
import { readReplay } from '@minesweeper/formats';
import { convert } from '@minesweeper/formats/write';

const RULES = { firstMove: 'opening', cascade: true } as const;

/** The nth minute of 2026. */
export function minute(n: number): string {
  return new Date(Date.UTC(2026, 0, 1, 12, n)).toISOString();
}

/** Game number `n`, played at `minute(n)`, on a board of 3BV 3. It is won unless it says otherwise. */
export function game(n: number, changes: Partial<GameRecord> = {}): GameRecord {
  const { outcome = 'won', timeMs = 5000 } = changes;
  const opened = { won: ['10', '01', '11'], lost: ['10', '00'], unfinished: ['10'] }[outcome];
  return {
    version: 1,
    id: `game-${n}`,
    width: 2,
    height: 2,
    mineCount: 1,
    mines: [[0, 0]],
    origin: 'random',
    rules: { firstMove: 'safe', cascade: true },
    start: null,
    moves: opened.map(([x, y], i) => ({ action: 'open', x: +x, y: +y, timeMs: i && timeMs })),
    clicks: { left: opened.length, right: 0, double: 0 },
    assists: [],
    outcome,
    timeMs,
    date: minute(n),
    ...changes,
  };
}

export function games(count: number, first = 0): GameRecord[] {
  return Array.from({ length: count }, (_, i) => game(first + i, { timeMs: 9000 - first - i }));
}

/** A full-sized game, cleared in reading order; or lost half-way. */
export function playedGame(n: number, won = true, spec: BoardSpec = LEVELS.expert): GameRecord {
  const grid = new RandomGridGenerator(spec, `game ${n}`).next([{ x: 0, y: 0 }]);
  const board = new Board(grid, RULES);
  const moves: Move[] = [];
  const clicks = { left: 0, right: 0, double: 0 };
  const cells = spec.width * spec.height;
  for (let i = 0; i < cells && board.outcome === 'unfinished'; i++) {
    const [x, y] = [i % spec.width, Math.floor(i / spec.width)];
    const action = grid.isMine(x, y) && (won || i < cells / 2) ? 'flag' : 'open';
    if (board.apply(Command.from({ action, x, y })).refusal) continue;
    moves.push({ action, x, y, timeMs: moves.length * (300 + (n % 97)) });
    clicks[action === 'open' ? 'left' : 'right']++;
  }
  return {
    ...game(n),
    width: spec.width,
    height: spec.height,
    mineCount: spec.mines,
    mines: grid.mines().map(({ x, y }) => [x, y]),
    rules: RULES,
    moves,
    clicks,
    outcome: board.outcome,
    timeMs: moves[moves.length - 1].timeMs,
  };
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

export function byId(records: readonly GameRecord[]): GameRecord[] {
  return records.toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

export const AWKWARD_NAMES = [
  '<img src=x onerror=alert(1)>',
  '{red-fg}{bold}tags{/}',
  '\x1b[2J\x1b]0;title\x07wipe\r\nline\u202e',
  '=HYPERLINK("x","y")',
  '扫雷高手'.repeat(12),
  'Zoe\u0308 👩‍🚀 한글',
];

/** The same game as another program would give it back: its own id, no rules, no history of help. */
export function throughFormat(record: GameRecord, format: 'evf' | 'rawvf'): GameRecord {
  return readReplay(convert({ record }, format).bytes).record;
}
