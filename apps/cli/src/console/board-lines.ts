import type { Grid } from '@minesweeper/core';
import type { CellLook, CellMark, Scene } from '@minesweeper/play';
import { oddsText } from '@minesweeper/scores';
import { printStrips, type Screen } from '../shell/fitting.ts';

// The terminal's own palette, so that they suit its background. Index 0 is the empty cell.
const NUMBER_STYLES = ['2', '1;94', '1;32', '1;31', '1;35', '1;33', '1;36', '1', '1'];
const LOOK_STYLES: Partial<Record<CellLook, string>> = {
  flag: '1;31',
  mine: '1;7',
  exploded: '1;97;41',
  'wrong-flag': '30;43',
};
const MARK_STYLES: Readonly<Record<CellMark, string>> = {
  start: '30;42',
  because: '1;4;7',
  safe: '30;42',
  mine: '97;41',
  suggested: '30;46',
  move: '30;43',
};
const ODDS_WIDTH = 3;

export interface BoardStyle extends Screen {
  /** Shows every mine and number of this grid, as at the end of a game. */
  readonly solution?: Grid;
}

export function boardLines(scene: Scene, { colour, columns, solution }: BoardStyle): string[] {
  const width = hasOdds(scene) ? ODDS_WIDTH : 1;
  return printStrips(
    scene,
    (x, y) => {
      const look = scene.lookAt(x, y);
      const mark = scene.markAt(x, y);
      const glyph = solution ? solvedGlyph(solution, x, y) : glyphOf(look, scene.oddsAt(x, y));
      const style = mark
        ? MARK_STYLES[mark]
        : typeof look === 'number'
          ? NUMBER_STYLES[look]
          : LOOK_STYLES[look];
      return (
        ' '.repeat(width - glyph.length) +
        (colour && style ? `\x1b[${style}m${glyph}\x1b[0m` : glyph)
      );
    },
    width,
    columns,
  );
}

function glyphOf(look: CellLook, odds: number | undefined): string {
  if (typeof look === 'number') return String(look);
  // A flag hides its odds only where it is proved right.
  if (odds !== undefined && !(look === 'flag' && odds === 1))
    return `${oddsText(odds)}%`.slice(0, ODDS_WIDTH);
  return look === 'flag' || look === 'wrong-flag'
    ? 'F'
    : look === 'mine' || look === 'exploded'
      ? 'm'
      : '*';
}

function solvedGlyph(grid: Grid, x: number, y: number): string {
  return grid.isMine(x, y) ? 'm' : String(grid.numberAt(x, y));
}

function hasOdds(scene: Scene): boolean {
  for (let y = 0; y < scene.height; y++) {
    for (let x = 0; x < scene.width; x++) if (scene.oddsAt(x, y) !== undefined) return true;
  }
  return false;
}
