import * as rulesText from '@minesweeper/messages/rules';
import { checkArgument } from '../arguments.ts';
import { MinesweeperError } from '../errors.ts';
import { checkSize } from './board-spec.ts';
import { checkCell, isOnBoard, type Cell, type Size } from './cell.ts';

const LETTERS = 26;
const A = 65;

/** A, B … Z, AA, AB …, as in a spreadsheet. */
export function columnName(x: number): string {
  const letter = String.fromCharCode(A + (x % LETTERS));
  return x < LETTERS ? letter : columnName(Math.floor(x / LETTERS) - 1) + letter;
}

export function columnIndex(name: string): number {
  const codes = Array.from(name.toUpperCase(), (letter) => letter.charCodeAt(0) - A + 1);
  return codes.reduce((total, code) => total * LETTERS + code, 0) - 1;
}

export function cellName(cell: Cell): string {
  checkCell(cell);
  return `${columnName(cell.x)}${cell.y + 1}`;
}

/** Splits typed text into runs of letters and of digits, whatever its Unicode width or spacing. */
export function cellTokens(text: string): string[] {
  return (
    text.normalize('NFKC').match(/[a-z]+|\d+(?:\.\d+)?|[^\s\p{Pd}\p{Ps}\p{Pe},;、−<>]/giu) ?? []
  );
}

const isNumber = (token: string): boolean => /^\d+$/.test(token);
const isColumn = (token: string): boolean => /^[a-z]{1,3}$/i.test(token);

/** Whether two tokens spell a cell: `D 4`, `4 D`, or `4 4` (column, then row, from 1). */
export function isCellShaped(first: string, second: string): boolean {
  return isNumber(first)
    ? isNumber(second) || isColumn(second)
    : isColumn(first) && isNumber(second);
}

/** Undefined if the tokens spell no cell; an error if they spell one that is off the board. */
export function cellFromTokens(first: string, second: string, size: Size): Cell | undefined {
  if (!isCellShaped(first, second)) return undefined;
  const [column, row] = isColumn(second) ? [second, first] : [first, second];
  const cell = {
    x: isNumber(column) ? Number(column) - 1 : columnIndex(column),
    y: Number(row) - 1,
  };
  if (isOnBoard(size, cell.x, cell.y)) return cell;
  const typed = isNumber(column) ? `${column},${row}` : `${column.toUpperCase()}${row}`;
  throw new MinesweeperError(
    'bad-cell',
    rulesText.typedOffBoard({
      cell: typed,
      lastColumn: columnName(size.width - 1),
      height: size.height,
    }),
  );
}

export function parseCell(text: string, size: Size): Cell {
  checkArgument(typeof text === 'string', 'bad-cell', 'the name of a cell', text);
  checkSize(size, Infinity);
  const tokens = cellTokens(text);
  const cell = tokens.length === 2 ? cellFromTokens(tokens[0], tokens[1], size) : undefined;
  if (cell) return cell;
  throw new MinesweeperError('bad-cell', rulesText.notACell({ text }));
}
