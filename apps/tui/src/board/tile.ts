import { oddsText, type Cell } from '@minesweeper/core';
import { isRemote, type CellLook, type CellMark, type Scene } from '@minesweeper/play';
import type { Look } from '../drawing/canvas.ts';
import type { Style } from '../drawing/theme.ts';

/** How a cell looks at any size. No two states differ by colour alone. */
export interface Tile {
  /** One glyph, or the digits of the odds. */
  readonly text: string;
  readonly style: Style;
  readonly isOdds?: boolean;
  /** Why it stands out; a tiling has its own signs for each. */
  readonly accent?: 'cursor' | 'cited' | 'fatal';
}

const RISK_BANDS = [0, 0.15, 0.3, 0.6];

/** `compact` cells touch, so they are chequered to tell each from the next. */
export function tileOf(scene: Scene, { x, y }: Cell, look: Look, compact: boolean): Tile {
  const { theme } = look;
  const parity = compact ? (x + y) & 1 : 1;
  const state = scene.lookAt(x, y);
  const tile = bareTile(state, parity, look);
  const mark = scene.markAt(x, y);
  if (mark) return markedTile(tile, mark, state === 'hidden', look);
  const odds = scene.oddsAt(x, y);
  if (odds === undefined || state === 'pressed') return tile;
  const band = RISK_BANDS.filter((limit) => odds > limit).length;
  // Cells away from every number all share one risk, and should not shout it.
  const isShared = odds > 0 && odds < 1 && isRemote(scene, x, y);
  // With no gaps it would be a wall of digits, so there a note gives it once.
  if (isShared && compact) return tile;
  const isQuiet = isShared && theme.coloured;
  const style = odds === 1 ? theme.certainMine : isQuiet ? tile.style : theme.odds[band][parity];
  if (state === 'flag') return { ...tile, style };
  return { text: compact ? tenthsOf(odds, look) : oddsText(odds), style, isOdds: true };
}

/** Two digits in each of a row of small cells would run together, and the point parts them. */
function tenthsOf(odds: number, { glyphs }: Look): string {
  if (odds === 0 || odds === 1) return `${odds === 0 ? glyphs.safe : '!'} `;
  return `.${Math.floor(Number(oddsText(odds)) / 10)}`;
}

/** The fatal mine keeps its own look under the cursor, which is where it always is at first. */
export function withCursor(tile: Tile, { theme }: Look): Tile {
  return tile.accent === 'fatal' ? tile : { ...tile, style: theme.cursor, accent: 'cursor' };
}

function bareTile(state: CellLook, parity: number, { theme, glyphs }: Look): Tile {
  switch (state) {
    case 'hidden':
      return { text: theme.coloured ? glyphs.dot : glyphs.hidden, style: theme.hidden[parity] };
    case 'covered':
      return { text: theme.coloured ? ' ' : glyphs.dot, style: theme.hidden[0] };
    case 'pressed':
      return { text: glyphs.dot, style: theme.open[0][parity] };
    case 'flag':
      return { text: glyphs.flag, style: theme.flag };
    case 'mine':
      return { text: glyphs.mine, style: theme.mine };
    case 'exploded':
      return { text: glyphs.mine, style: theme.exploded, accent: 'fatal' };
    case 'wrong-flag':
      return { text: glyphs.wrongFlag, style: theme.wrongFlag };
    default:
      return { text: state === 0 ? ' ' : String(state), style: theme.open[state][parity] };
  }
}

function markedTile(tile: Tile, mark: CellMark, hidden: boolean, { theme, glyphs }: Look): Tile {
  const style = theme.marks[mark];
  if (mark === 'move') return { ...tile, style, accent: 'cursor' };
  if (mark === 'because' || !hidden) return { ...tile, style, accent: 'cited' };
  const signs = { start: glyphs.start, safe: glyphs.safe, mine: '!', suggested: '?' };
  return { text: signs[mark], style };
}
