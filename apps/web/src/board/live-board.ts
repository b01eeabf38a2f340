import type { Cell } from '@minesweeper/core';
import { isCovered, type Redraw, type SessionState } from '@minesweeper/play';
import { BoardGrid } from './board-grid.ts';
import { CellAnimations } from './cell-animations.ts';
import { allowsMotion } from './motion.ts';
import { Ripple } from './ripple.ts';

/** A chord opens at most this many cells by itself. More is a cascade. */
const MOST_WITHOUT_CASCADE = 8;

/** What has just happened in a game, for a page that adds sound or a celebration. */
export type GameEvent = 'open' | 'cascade' | 'flag' | 'unflag' | 'lost' | 'won' | 'best';

/** The board of a game in play: a BoardGrid that is kept in step with a Session's state. */
export class LiveBoard extends BoardGrid {
  readonly #ripple = new Ripple(this.field);
  readonly #animations = new CellAnimations((cell) => this.elementOf(cell));
  #shown: SessionState | undefined;

  show(state: SessionState, cells: Redraw): GameEvent | undefined {
    const { scene, cursor, settings, gameNumber, hint, phase } = state;
    const before = this.#shown;
    this.#shown = state;
    this.showLabels(settings.labels);
    this.allowTurning(settings.turnBoard);
    if (settings.cellSize !== before?.settings.cellSize) this.zoom.prefer(settings.cellSize);
    // A result may take room from the board, which should then shrink rather than scroll.
    const viewOnly = state.ending !== undefined && state.sheet !== undefined;
    if (viewOnly !== this.zoom.viewOnly) {
      this.zoom.viewOnly = viewOnly;
      this.zoom.fit();
    }
    const redrawn = this.draw(scene, cells);
    this.showCursor(cursor);

    const isNewGame = gameNumber !== before?.gameNumber;
    const botMoved = state.bot && cursor !== before?.cursor;
    const hintChanged = hint && (state.notices !== before?.notices || cursor !== before.cursor);
    if (isNewGame) this.revealCursor('center');
    else if (botMoved || hintChanged) this.revealCursor();

    const isTakenBack = before?.ending && !state.ending;
    if (isNewGame || isTakenBack || isCovered(phase) || isCovered(before.phase)) {
      this.#ripple.stop();
      this.#animations.stop();
      return undefined;
    }
    const opened = redrawn.filter(({ look }) => typeof look === 'number');
    const flagged = redrawn.filter(({ look }) => look === 'flag');
    const shown = redrawn.filter(({ look }) => look === 'mine');
    const exploded = redrawn.filter(({ look }) => look === 'exploded');
    if (redrawn.length > 0 && allowsMotion(settings)) {
      if (opened.length > MOST_WITHOUT_CASCADE) this.#spread(cursor, opened);
      for (const cell of exploded) this.#animations.blast(cell);
      if (state.ending) this.#animations.showInTurn(cursor, [...shown, ...flagged]);
      else for (const cell of flagged) this.#animations.landFlag(cell);
    }

    if (phase !== before.phase && (phase === 'won' || phase === 'lost')) return phase;
    if (state.isPersonalBest && !before.isPersonalBest) return 'best';
    if (opened.length > 0) return opened.length > MOST_WITHOUT_CASCADE ? 'cascade' : 'open';
    if (state.minesLeft === before.minesLeft) return undefined;
    return state.minesLeft < before.minesLeft ? 'flag' : 'unflag';
  }

  #spread(origin: Cell, cells: readonly Cell[]): void {
    const colour = getComputedStyle(this.viewport).getPropertyValue('--tile');
    this.#ripple.play(this.onScreen(origin), cells.map(this.onScreen), colour);
  }
}
