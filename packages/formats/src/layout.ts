import {
  checkArgument,
  FIRST_MOVES,
  Grid,
  isOnBoard,
  MinesweeperError,
  type Cell,
  type Challenge,
  type Rules,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/codes';

/** A board to play, with as much about how to play it as its source tells. */
export interface Layout {
  readonly grid: Grid;
  readonly start?: Cell;
  readonly rules?: Rules;
  readonly challenge?: Challenge;
}

export function checkLayout(layout: Layout): void {
  checkArgument(layout?.grid instanceof Grid, 'no-board', 'a layout like { grid }', layout);
  const { grid, start, rules, challenge } = layout;
  if (start && !isOnBoard(grid, start.x, start.y)) {
    throw new MinesweeperError('bad-cell', text.startOffBoard());
  }
  const areRules = !rules || FIRST_MOVES.includes(rules.firstMove);
  checkArgument(areRules, 'bad-option', 'rules like { firstMove, cascade }', rules);
  const isChallenge = !challenge || [challenge.timeMs, challenge.clicks].every(Number.isFinite);
  checkArgument(isChallenge, 'bad-option', 'a challenge like { timeMs, clicks }', challenge);
}
