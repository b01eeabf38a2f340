import type { Cell } from '@minesweeper/core';
import type { Redraw, SessionState } from '@minesweeper/play';
import { BoardGrid } from './board-grid.ts';
import { Ripple } from './ripple.ts';

/** A chord opens at most this many cells by itself. More is a cascade. */
const MOST_WITHOUT_CASCADE = 8;

/** The board of a game in play: a BoardGrid that is kept in step with a Session's state. */
export class LiveBoard extends BoardGrid {
  readonly #ripple = new Ripple();
  #shown: SessionState | undefined;

  show(state: SessionState, cells: Redraw): void {
    const { scene, cursor, settings, gameNumber, hint, phase } = state;
    const before = this.#shown;
    this.#shown = state;
    if (!before) this.field.append(this.#ripple.element);
    this.showLabels(settings.labels);
    if (settings.cellSize !== before?.settings.cellSize) this.zoom.prefer(settings.cellSize);
    // A result may take room from the board, which should then shrink rather than scroll.
    const viewOnly = state.ending !== undefined && state.sheet !== undefined;
    if (viewOnly !== this.zoom.viewOnly) {
      this.zoom.viewOnly = viewOnly;
      this.zoom.fit();
    }
    const isNewlyOpen = ({ x, y }: Cell): boolean =>
      typeof scene.lookAt(x, y) === 'number' && !this.isDrawnOpen({ x, y });
    const opened = cells === 'all' ? [] : cells.filter(isNewlyOpen);
    this.draw(scene, cells);
    this.showCursor(cursor);

    const isNewGame = gameNumber !== before?.gameNumber;
    const botMoved = state.bot && cursor !== before?.cursor;
    const hintChanged = hint && (state.notices !== before?.notices || cursor !== before.cursor);
    if (isNewGame) this.revealCursor('center');
    else if (botMoved || hintChanged) this.revealCursor();

    if (isNewGame) this.#ripple.stop();
    else if (phase === 'won' && before.phase !== 'won')
      this.#ripple.play(cursor, [
        { x: 0, y: 0 },
        { x: scene.width, y: scene.height },
      ]);
    else if (opened.length > MOST_WITHOUT_CASCADE) this.#ripple.play(cursor, opened);
  }
}
