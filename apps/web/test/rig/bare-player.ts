// Runs in the browser: the web's Player under a bare Game, with no Session.
import { Game, Grid, type Cell, type GameOptions } from '@minesweeper/core';
import { WebPlayer } from '../../src/input/web-player.ts';

const player = new WebPlayer();
const place = document.createElement('div');
Object.assign(place.style, { position: 'fixed', inset: '0', background: 'white' });
document.body.replaceChildren(place);
player.board.mount(place);
let control: AbortController;

const bare = {
  async play(width: number, height: number, mines: Cell[], rules: GameOptions['rules']) {
    control = new AbortController();
    const grid = Grid.fromMines(width, height, mines);
    const { won, record } = await new Game(grid, player, { rules, signal: control.signal }).play();
    return { won, record };
  },
  abort: () => control.abort(),
};
Object.assign(window, { bare });
export type Bare = typeof bare;
