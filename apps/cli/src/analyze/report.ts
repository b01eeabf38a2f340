import { styleText } from 'node:util';
import { fromPair, sameCell, type Examination, type Position } from '@minesweeper/core';
import { printCells } from '@minesweeper/formats/text';

type Style = Parameters<typeof styleText>[0];

export interface Screen {
  readonly colour: boolean;
  /** A board wider than this is printed in strips. */
  readonly columns?: number;
}

const CELL_WIDTH = 2;
const PITCH = CELL_WIDTH + 1;
const LEGEND = 'ok: safe   m: mine   F: flagged mine   01 to 99: % risk   1 to 8 and .: open';

/** The board with its odds, a summary and the hint. */
export function reportLines(position: Position, found: Examination, screen: Screen): string[] {
  const { hint, summary } = found;
  const sentences = [...summary, ...(hint ? ['', `Hint: ${hint.text} ${hint.move}`] : [])];
  const text = ['', LEGEND, '', ...sentences].flatMap((line) => wrapped(line, screen.columns));
  return [...boardLines(position, found, screen), ...text];
}

function wrapped(line: string, columns?: number): string[] {
  if (!columns || line.length <= columns) return [line];
  return line.match(new RegExp(`\\S.{0,${columns - 1}}(?= |$)|\\S+`, 'g')) ?? [];
}

function boardLines(position: Position, found: Examination, { colour, columns }: Screen): string[] {
  const { width, height, rows } = position;
  const lines = printCells(
    position,
    (x, y) => cellText(rows[y][x], found.probabilities[y][x]),
    CELL_WIDTH,
  );
  const margin = lines[lines.length - 1].length - width * PITCH;
  const labelLines = lines.length - height;
  const fitting = columns ? Math.max(1, Math.floor((columns - margin) / PITCH)) : width;
  const stripWidth = Math.ceil(width / Math.ceil(width / fitting));

  const strips: string[] = [];
  for (let left = 0; left < width; left += stripWidth) {
    if (left > 0) strips.push('');
    for (const [i, line] of lines.entries()) {
      let strip = line.slice(0, margin);
      for (let x = left; x < Math.min(width, left + stripWidth); x++) {
        const text = line.slice(margin + x * PITCH + 1, margin + (x + 1) * PITCH);
        const isPainted = colour && i >= labelLines;
        strip += ` ${isPainted ? styleText(styleOf(x, i - labelLines, found), text, { validateStream: false }) : text}`;
      }
      strips.push(strip);
    }
  }
  return strips;
}

// Odds always have two digits and numbers one, so they are told apart without colour.
function cellText(glyph: string, risk: number | null): string {
  if (risk === null) return glyph === '0' ? ' .' : ` ${glyph}`;
  if (risk === 0) return 'ok';
  if (risk === 1) return glyph === 'F' ? ' F' : ' m';
  return String(Math.min(99, Math.max(1, Math.round(risk * 100)))).padStart(CELL_WIDTH, '0');
}

function styleOf(x: number, y: number, { probabilities, best, hint }: Examination): Style {
  const risk = probabilities[y][x];
  if (risk === null) {
    const isCited = (hint?.focus ?? []).some((cell) => sameCell(fromPair(cell), { x, y }));
    return isCited ? ['bold', 'underline'] : 'reset';
  }
  const colour = risk === 0 ? 'green' : risk === 1 ? 'red' : risk < 0.25 ? 'cyan' : 'yellow';
  return best && sameCell(fromPair(best), { x, y }) ? [colour, 'inverse'] : colour;
}
