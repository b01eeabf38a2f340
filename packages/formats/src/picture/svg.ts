// A board or position as a picture to post. It needs no script, style sheet or font of its own, so
// it looks the same as a file, in an `img` element and on a canvas.
import {
  checkGrid,
  checkPosition,
  columnName,
  oddsText,
  specName,
  specOf,
  type Analysis,
  type BoardSpec,
  type Cell,
  type CellPair,
  type Grid,
  type Hint,
  type Position,
} from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/writing';

/** A position shows what the player sees, and a grid every mine and number. */
export type Pictured = { readonly position: Position } | { readonly grid: Grid };

export interface PictureMarks {
  /** Rows of mine probabilities, to write in the hidden cells. */
  readonly odds?: Analysis['probabilities'];
  /** Its move gets solid frames, and the numbers that it cites dashed ones. */
  readonly hint?: Pick<Hint, 'action' | 'targets' | 'because'>;
}

const CELL = 32;
/** Room for the row numbers and column letters, and for the line under the board. */
const MARGIN = 32;
const PADDING = 10;

const COLOURS = {
  page: '#ffffff',
  open: '#eef0f3',
  hidden: '#b9c2cf',
  lines: '#8d97a6',
  ink: '#1d2430',
  label: '#566070',
  safe: '#0a6b2d',
  safeCell: '#b5e6c0',
  mine: '#b3171f',
  mineCell: '#f3bcbc',
  cited: '#1450c8',
};
const NUMBER_COLOURS = [
  '#1450c8',
  '#0a6b2d',
  '#b3171f',
  '#3b2a91',
  '#7a3410',
  '#096a70',
  '#1d2430',
  '#566070',
];

/** Drawn from a cell's top left corner. */
const FLAG_CLOTH = 'm18 7v11l-10-5.5z';
const FLAG_POLE = 'm17 7h2v16h4v2h-13v-2h7z';
const FLAG_CORNER = 'h12l-12 12z';
const MINE = 'm16 9a7 7 0 1 1-.01 0zm-1-4h2v22h-2zm-10 10h22v2h-22z';
const SQUARE = `h${CELL}v${CELL}h-${CELL}z`;

export function drawSvg(pictured: Pictured, { odds, hint }: PictureMarks = {}): string {
  const { spec, glyphAt } = cellsOf(pictured);
  const { width, height, mines } = spec;
  const layers = new Layers();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      drawCell(layers, { x, y }, glyphAt(x, y), odds?.[y]?.[x] ?? null);
  }
  const title = ('grid' in pictured ? text.boardPicture : text.positionPicture)({
    width,
    height,
    mines,
  });
  const [right, bottom] = [width * CELL, height * CELL];
  const [outerWidth, outerHeight] = [MARGIN + right + PADDING, bottom + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="${-MARGIN} ${-MARGIN} ${outerWidth} ${outerHeight}" role="img" font-family="sans-serif" text-anchor="middle">`,
    `<title>${format(title).replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>`,
    `<path fill="${COLOURS.page}" d="M${-MARGIN} ${-MARGIN}h${outerWidth}v${outerHeight}h-${outerWidth}z"/>`,
    `<path fill="${COLOURS.open}" d="M0 0h${right}v${bottom}H0z"/>`,
    ...layers.shapes(),
    gridLines(spec),
    ...layers.texts(),
    labels(spec),
    ...(hint ? hintFrames(hint) : []),
    '</svg>',
  ].join('\n');
}

function cellsOf(pictured: Pictured): {
  spec: BoardSpec;
  glyphAt: (x: number, y: number) => string;
} {
  if ('grid' in pictured) {
    const { grid } = pictured;
    checkGrid(grid);
    return {
      spec: specOf(grid),
      glyphAt: (x, y) => (grid.isMine(x, y) ? 'm' : `${grid.numberAt(x, y)}`),
    };
  }
  const { position } = pictured;
  checkPosition(position);
  return { spec: position, glyphAt: (x, y) => position.rows[y][x] };
}

function drawCell(layers: Layers, { x, y }: Cell, glyph: string, risk: number | null): void {
  const corner = `M${x * CELL} ${y * CELL}`;
  const write = (style: string, words: string, drop: number): void =>
    layers.text(style, `<text x="${x * CELL + CELL / 2}" y="${y * CELL + drop}">${words}</text>`);
  if (glyph === 'm') return layers.shape(COLOURS.ink, corner + MINE);
  if (glyph === '0') return;
  if (glyph !== '*' && glyph !== 'F') {
    const colour = NUMBER_COLOURS[Number(glyph) - 1];
    return write(`fill="${colour}" font-size="20" font-weight="bold"`, glyph, 23);
  }
  const fill = risk === 0 ? COLOURS.safeCell : risk === 1 ? COLOURS.mineCell : COLOURS.hidden;
  layers.shape(fill, corner + SQUARE);
  // A flag that is not proved right shrinks to a corner, to make room for its odds.
  if (risk !== null && !(glyph === 'F' && risk === 1)) {
    if (glyph === 'F') layers.shape(COLOURS.mine, corner + FLAG_CORNER);
    return write(`fill="${COLOURS.ink}" font-size="10.5"`, `${oddsText(risk)}%`, 20);
  }
  if (glyph !== 'F') return;
  layers.shape(COLOURS.mine, corner + FLAG_CLOTH);
  layers.shape(COLOURS.ink, corner + FLAG_POLE);
}

/** Gathers what has one colour into one element, which keeps a large board's picture small. */
class Layers {
  // The cells' own colours come first, so that flags and mines lie over them.
  readonly #shapes = new Map(
    [COLOURS.hidden, COLOURS.safeCell, COLOURS.mineCell].map((fill) => [fill, '']),
  );
  readonly #texts = new Map<string, string>();

  shape(fill: string, outline: string): void {
    this.#shapes.set(fill, (this.#shapes.get(fill) ?? '') + outline);
  }

  text(style: string, element: string): void {
    this.#texts.set(style, (this.#texts.get(style) ?? '') + element);
  }

  shapes(): string[] {
    return [...this.#shapes].flatMap(([fill, d]) => (d ? `<path fill="${fill}" d="${d}"/>` : []));
  }

  texts(): string[] {
    return [...this.#texts].map(([style, elements]) => `<g ${style}>${elements}</g>`);
  }
}

function gridLines({ width, height }: BoardSpec): string {
  const across = Array.from({ length: height + 1 }, (_, y) => `M0 ${y * CELL}h${width * CELL}`);
  const down = Array.from({ length: width + 1 }, (_, x) => `M${x * CELL} 0v${height * CELL}`);
  return `<path fill="none" stroke="${COLOURS.lines}" d="${across.join('')}${down.join('')}"/>`;
}

function labels(spec: BoardSpec): string {
  const { width, height } = spec;
  const label = (x: number, y: number, words: string | number): string =>
    `<text x="${x}" y="${y}">${words}</text>`;
  const columns = Array.from({ length: width }, (_, x) =>
    label((x + 0.5) * CELL, -9, columnName(x)),
  );
  const rows = Array.from({ length: height }, (_, y) => label(-MARGIN / 2, y * CELL + 20, y + 1));
  const caption = label((width * CELL) / 2, height * CELL + 21, specName(spec));
  return `<g fill="${COLOURS.label}" font-size="12">${columns.join('')}${rows.join('')}${caption}</g>`;
}

function hintFrames({ action, targets, because }: NonNullable<PictureMarks['hint']>): string[] {
  const frames = (cells: readonly CellPair[], stroke: string, style: string): string => {
    const side = CELL - 3;
    const d = cells.map(
      ([x, y]) => `M${x * CELL + 1.5} ${y * CELL + 1.5}h${side}v${side}h-${side}z`,
    );
    return `<path fill="none" stroke="${stroke}" ${style} d="${d.join('')}"/>`;
  };
  return [
    frames(because, COLOURS.cited, 'stroke-width="2" stroke-dasharray="5 3"'),
    frames(targets, action === 'flag' ? COLOURS.mine : COLOURS.safe, 'stroke-width="3"'),
  ];
}
