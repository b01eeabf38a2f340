import {
  Board,
  Command,
  gridOf,
  type Cell,
  type GameRecord,
  type JudgedMove,
  type Position,
} from '@minesweeper/core';

/** A position of a game whose win chance is worth finding. */
export interface Moment {
  /** How many of the record's moves first led to it. */
  readonly moveCount: number;
  readonly position: Position;
  /** The guess that was taken in it, and the cells which that opened. */
  readonly guess?: { readonly move: JudgedMove; readonly cells: readonly Cell[] };
}

/**
 * The positions after the first move, around each of the guesses, at even stages between them,
 * and at the end of an unfinished game. The position after a guess is always the next in the list,
 * unless the guess ended the game.
 */
export function momentsOf(
  record: GameRecord,
  guesses: readonly JudgedMove[],
  stages: number,
): Moment[] {
  const board = new Board(gridOf(record), record.rules);
  const { view } = board;
  const stage = (record.width * record.height - record.mineCount) / stages;
  const moments: Moment[] = [];
  // Flags change nothing that matters here, so a position lasts from one opening move to the next.
  let moveCount = 0;
  let nextStage = 1;
  const keep = (guess?: Moment['guess']): void => {
    if (moments.at(-1)?.moveCount === moveCount) moments.pop();
    moments.push({ moveCount, position: view.toPosition(), guess });
    nextStage = view.openCount + stage;
  };

  for (const [index, played] of record.moves.entries()) {
    const move = guesses.find((guess) => guess.index === index);
    if (move) {
      const { x, y } = played;
      const cells = played.action === 'chord' ? view.neighbours(x, y) : [{ x, y }];
      keep({ move, cells: cells.filter((cell) => view.cellAt(cell.x, cell.y) === 'hidden') });
    }
    const { opened } = board.apply(Command.from(played));
    if (board.outcome !== 'unfinished') return moments;
    if (opened === 0) continue;
    moveCount = index + 1;
    if (move || view.openCount >= nextStage) keep();
  }
  if (moveCount > 0) keep();
  return moments;
}
