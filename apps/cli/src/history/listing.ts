import {
  alignColumns,
  GAME_COLUMNS,
  type GamePage,
  type ScoreLine,
  type Scores,
} from '@minesweeper/old-play/scores';

/** What `scores --json` prints. Scripts rely on these keys. */
export function scoresJson(scores: Scores): object {
  const { boards, daily } = scores;
  return {
    ...pick(scores, 'played', 'won', 'winRate', 'streak', 'bestStreak', 'imported'),
    tables: boards.flatMap(({ board, rules, tables }) =>
      tables.map(({ by, rows }) => ({
        board,
        rules,
        by,
        entries: rows.map((row) =>
          pick(
            row,
            'name',
            'timeMs',
            'clicks',
            'date',
            'bbbv',
            'bbbvPerSecond',
            'efficiency',
            'id',
          ),
        ),
      })),
    ),
    boards: boards.map((board) => ({
      ...pick(board, 'board', 'rules', 'imported', 'played', 'won', 'streak', 'bestStreak'),
      progress: board.progress?.points ?? [],
    })),
    daily: daily ? pick(daily, 'played', 'won', 'streak', 'bestStreak', 'shareLine') : null,
  };
}

/** A line of `scores games --json`. */
export function gameJson(game: GamePage['games'][number]): object {
  return pick(game, 'id', 'name', 'won', 'timeMs');
}

/** A page of games, each with the id that names it to `review`. */
export function gameListLines({ games, page, pages }: GamePage): ScoreLine[] {
  if (games.length === 0) return [{ text: 'No games yet.', kind: 'text' }];
  const rows = [[...GAME_COLUMNS, 'Id'], ...games.map(({ cells, id }) => [...cells, id])];
  const lines = alignColumns(rows, { align: 'lllrl', flexible: 1, width: 80 });
  if (pages > 1) lines.push('', `Page ${page + 1} of ${pages}; --page picks another.`);
  return lines.map((text, i) => ({ text, kind: i === 0 ? 'heading' : 'text' }));
}

function pick<T, K extends keyof T>(source: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<T, K>;
}
