import { MinesweeperError } from '../errors.ts';
import { isOnBoard, type Cell, type Size } from './cell.ts';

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

export function cellName({ x, y }: Cell): string {
  return `${columnName(x)}${y + 1}`;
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
    `${typed} is off the board: columns run from A to ${columnName(size.width - 1)} and rows from 1 to ${size.height}.`,
  );
}

export function parseCell(text: string, size: Size): Cell {
  const tokens = cellTokens(text);
  const cell = tokens.length === 2 ? cellFromTokens(tokens[0], tokens[1], size) : undefined;
  if (cell) return cell;
  throw new MinesweeperError(
    'bad-cell',
    `"${text}" is not a cell: give a column and a row, like B2.`,
  );
}
