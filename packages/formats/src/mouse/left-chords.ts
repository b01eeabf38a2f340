import {
  Board,
  Command,
  MouseMachine,
  type Grid,
  type PointerStep,
  type PointerTrack,
} from '@minesweeper/core';
import { cellUnder } from './track.ts';

/**
 * For a game in which a left click on a number chords it. Most programs lack that, so the right
 * button is made to join each such click. The track then plays the same game anywhere.
 */
export function spellOutLeftChords(grid: Grid, track: PointerTrack): PointerTrack {
  const board = new Board(grid);
  const mouse = new MouseMachine({ questionMarks: track.questionMarks });
  const steps: PointerStep[] = [];
  for (const step of track.steps) {
    const [timeMs, kind, px, py] = step;
    const cell = kind === 'mv' ? undefined : cellUnder(grid, track.cellSize, px, py);
    const command = mouse.handle(kind, cell, board.view);
    if (command?.isOpen && typeof board.view.cellAt(command.x, command.y) === 'number') {
      board.apply(Command.chord(command.x, command.y));
      steps.push([timeMs, 'rc', px, py], step, [timeMs, 'rr', px, py]);
    } else {
      if (command) board.apply(command);
      steps.push(step);
    }
  }
  return { ...track, steps };
}
