import {
  addClicks,
  Board,
  BUTTON_OF_ACTION,
  MouseMachine,
  type GameRecord,
  type Grid,
  type Move,
  type PointerStep,
  type PointerTrack,
} from '@minesweeper/core';
import { cellUnder } from './track.ts';

export interface Played extends Pick<GameRecord, 'moves' | 'clicks' | 'outcome' | 'timeMs'> {
  readonly board: Board;
  /** The steps up to the end of the game, on its clock. */
  readonly pointer: PointerTrack;
}

/** Plays mouse events on a layout. The clock runs from the first open to the end of the game. */
export function playTrack(grid: Grid, { cellSize, questionMarks, steps }: PointerTrack): Played {
  const board = new Board(grid);
  const mouse = new MouseMachine({ questionMarks });
  const clicks = { left: 0, right: 0, double: 0 };
  const commands: { step: number; command: Omit<Move, 'timeMs'> }[] = [];
  let first: number | undefined;
  let count = 0;
  for (let isOver = false; count < steps.length && !isOver; count++) {
    const { 1: kind, 2: px, 3: py } = steps[count];
    if (kind === 'mv') continue;
    const command = mouse.handle(kind, cellUnder(grid, cellSize, px, py), board.view);
    if (!command) continue;
    clicks[BUTTON_OF_ACTION[command.action]]++;
    if (board.apply(command).refusal) continue;
    commands.push({ step: count, command });
    if (command.isOpen) first ??= count;
    isOver = board.outcome !== 'unfinished';
  }

  const timed = onGameClock(steps.slice(0, count), first ?? count - 1);
  return {
    moves: commands.map(({ step, command: { action, x, y } }) => ({
      action,
      x,
      y,
      timeMs: Math.max(0, timed[step][0]),
    })),
    clicks: addClicks(clicks, mouse.extraClicks),
    board,
    outcome: board.outcome,
    timeMs: timed.at(-1)?.[0] ?? 0,
    pointer: { cellSize, questionMarks, steps: timed },
  };
}

// Some programs' times step back a little. Holding them level keeps a track searchable by time.
function onGameClock(steps: readonly PointerStep[], first: number): PointerStep[] {
  const zero = steps[first]?.[0] ?? 0;
  const end = Math.max(0, (steps.at(-1)?.[0] ?? 0) - zero);
  let now = -Infinity;
  return steps.map((step, i) => {
    now = Math.min(Math.max(now, step[0] - zero), i <= first ? 0 : end);
    return now === step[0] ? step : [now, step[1], step[2], step[3]];
  });
}
