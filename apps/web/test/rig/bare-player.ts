// Runs in the browser: the board and its Player alone, in a shadow root, on a Session of their own.
import { Grid, type Cell, type GameOptions } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import { Session } from '@minesweeper/play';
import { playOn } from '@minesweeper/play/seat';
import { MemoryStore } from '@minesweeper/storage';
import styles from '../../src/board/board.css?inline';
import { LiveBoard } from '../../src/board/live-board.ts';
import { applySkin } from '../../src/board/skin.ts';
import { WebPlayer } from '../../src/input/web-player.ts';

async function sit() {
  const coach = { ask: () => Promise.reject(new Error('The contract asks the solver nothing.')) };
  const session = await Session.open({ store: new MemoryStore(), coach });
  const root = document.body.attachShadow({ mode: 'open' });
  root.innerHTML = `<style>${styles}</style><div class="board-place" style="height: 90vh"></div>`;
  applySkin(document.body, 'flat', 'light');
  const board = new LiveBoard(verbatim('Board'));
  board.mount(root.querySelector('div'));
  board.show(session.state, 'all');
  session.subscribe((state, cells) => board.show(state, cells));
  new WebPlayer(session, board);

  let control: AbortController;
  return {
    play(width: number, height: number, mines: Cell[], rules: GameOptions['rules']) {
      control = new AbortController();
      const grid = Grid.fromMines(width, height, mines);
      return playOn(session, grid, { rules, signal: control.signal });
    },
    abort: () => control.abort(),
    /** Resolves when the game that was asked for has been dealt and laid out. */
    async drawn() {
      await session.dispatch({ type: 'release' });
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    },
  };
}

void sit().then((bare) => Object.assign(window, { bare }));
export type Bare = Awaited<ReturnType<typeof sit>>;
