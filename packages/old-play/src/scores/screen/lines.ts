import { sparkline } from './chart.ts';
import { alignColumns } from './columns.ts';
import { GAME_COLUMNS, type GameRow } from './games.ts';
import { SCORE_COLUMNS, TABLE_RULE, type BoardScores, type Scores } from './scores.ts';

/** A line for a terminal. Its text is plain: colour is up to the front end. */
export interface ScoreLine {
  readonly text: string;
  readonly kind: 'title' | 'heading' | 'text';
  /** The game that the line stands for, if any. */
  readonly id?: string;
}

export interface LineOptions {
  readonly width?: number;
  readonly ascii?: boolean;
}

const WIDTH = 80;
const INDENT = '  ';
const BLANK = line('');

/** The statistics, then the tables of each board. */
export function scoreLines(scores: Scores, options: LineOptions = {}): ScoreLine[] {
  const { text, daily, boards } = scores;
  const unranked = boards.length > 0 && boards.every(({ tables }) => tables.length === 0);
  return [
    ...[text, daily?.text, daily?.shareLine].flatMap((one) => (one ? line(one) : [])),
    ...(unranked ? [line(TABLE_RULE)] : []),
    ...boards.flatMap((board) => [BLANK, ...boardLines(board, options)]),
  ];
}

export function boardLines(
  { title, text, progress, tables }: BoardScores,
  { width = WIDTH, ascii }: LineOptions = {},
): ScoreLine[] {
  const layout = { align: 'rlrrrrl', flexible: 1, width: width - INDENT.length };
  const chart = progress ? [progress.text, sparkline(progress, ascii)] : [];
  return [
    line(title, 'title'),
    ...[text, ...chart].map((one) => line(INDENT + one)),
    ...tables.flatMap(({ title, rows }) => {
      const texts = alignColumns([SCORE_COLUMNS, ...rows.map(({ cells }) => cells)], layout);
      const indented = texts.map((one) => INDENT + one);
      return [BLANK, line(INDENT + title, 'heading'), ...listed(indented, rows)];
    }),
  ];
}

/** A heading, then a line a game. */
export function gameLines(
  games: readonly GameRow[],
  { width = WIDTH }: LineOptions = {},
): ScoreLine[] {
  if (games.length === 0) return [];
  const rows = [GAME_COLUMNS, ...games.map(({ cells }) => cells)];
  return listed(alignColumns(rows, { align: 'lllr', flexible: 1, width }), games);
}

function listed([heading, ...texts]: string[], rows: readonly { id: string }[]): ScoreLine[] {
  return [line(heading, 'heading'), ...texts.map((text, i) => ({ ...line(text), id: rows[i].id }))];
}

function line(text: string, kind: ScoreLine['kind'] = 'text'): ScoreLine {
  return { text, kind };
}
