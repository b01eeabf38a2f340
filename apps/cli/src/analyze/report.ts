import { styleText } from 'node:util';
import { fromPair, sameCell, type Examination, type Position } from '@minesweeper/core';
import { format, joined } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { oddsText } from '@minesweeper/scores';
import { printStrips, wrapped, type Screen } from '../shell/fitting.ts';

type Style = Parameters<typeof styleText>[0];

const CELL_WIDTH = 2;

/** The board with its odds, a summary and the hint. */
export function reportLines(position: Position, found: Examination, screen: Screen): string[] {
  const { hint, messages } = found;
  const steps = hint && joined([...hint.messages.reason, ...hint.messages.move]);
  const below = [
    '',
    text.legend(),
    '',
    ...messages,
    ...(steps ? ['', text.hintIs({ hint: steps })] : []),
  ];
  return [
    ...boardLines(position, found, screen),
    ...below.flatMap((line) => wrapped(format(line), screen.columns)),
  ];
}

function boardLines(position: Position, found: Examination, { colour, columns }: Screen): string[] {
  const painted = (x: number, y: number): string => {
    const shown = cellText(position.rows[y][x], found.probabilities[y][x]);
    return colour ? styleText(styleOf(x, y, found), shown, { validateStream: false }) : shown;
  };
  return printStrips(position, painted, CELL_WIDTH, columns);
}

// Odds always have two digits and numbers one, so they are told apart without colour.
function cellText(glyph: string, risk: number | null): string {
  if (risk === null) return glyph === '0' ? ' .' : ` ${glyph}`;
  if (risk === 0) return 'ok';
  if (risk === 1) return glyph === 'F' ? ' F' : ' m';
  return oddsText(risk).padStart(CELL_WIDTH, '0');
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
