// Sorts the lines of a text into runs of rows, rules drawn between them, and other text.
import { MAX_ROW_LENGTH, type TextLine } from './lines.ts';
import { isRowOfCells } from './notations.ts';

export interface Row {
  /** Its line in the text, from 1. */
  readonly line: number;
  /** A lower-case character for each cell. */
  readonly cells: string;
}

export interface Line extends Row, TextLine {
  /** The number that it starts with, if that stands apart from the rest. */
  readonly label?: string;
}

/** Lines of cells that follow one another, and the other lines next to them. */
export interface Block {
  readonly rows: Line[];
  readonly rules: Line[];
  readonly above?: Line;
  below?: Line;
}

export const SEPARATORS = /[\s,;:|"'`()[\]{}│║>]+/g;
const COLUMN_LETTERS = /^[\s>]*A +B( +[A-Z]{1,3})* *$/;
const RULE = /^[-+=_~─-╿]*$/;
const DATE = /^(19|20)\d\d-\d\d-\d\d(\d{4}|\d{6})?$/;

export function blocksOf(lines: readonly TextLine[]): { blocks: Block[]; others: Line[] } {
  const blocks: Block[] = [];
  const others: Line[] = [];
  let run: Line[] = [];
  const endRun = (below?: Line): void => {
    const block = blockOf(run, others.at(-1), below);
    if (block) blocks.push(block);
    run = [];
  };
  for (const line of lines.map(lineOf)) {
    if (line.cells === '') continue;
    if (RULE.test(line.cells) || isRow(line)) run.push(line);
    else {
      endRun(line);
      others.push(line);
    }
  }
  endRun();
  return { blocks, others };
}

export function hasRows(lines: readonly TextLine[]): boolean {
  // Taking every line of a huge foreign text apart would take seconds, so its first word goes first.
  const couldBeRow = ({ text }: TextLine): boolean => !/^\W*[acdgi-lnp-tvwyz]/i.test(text);
  return lines.some(
    (line) => COLUMN_LETTERS.test(line.text) || (couldBeRow(line) && hasCells(lineOf(line))),
  );
}

function hasCells(line: Line): boolean {
  return isRow(line) && !RULE.test(line.cells);
}

function isRow({ cells }: Line): boolean {
  return isRowOfCells(cells) && !DATE.test(cells);
}

function blockOf(run: readonly Line[], above?: Line, below?: Line): Block | undefined {
  const plain = run.filter(({ cells }) => !RULE.test(cells));
  if (plain.length === 0) return undefined;
  // A line of dashes is a row where the other rows have dashes for cells.
  const dashes = ['-', '_'].filter((dash) => plain.some(({ cells }) => cells.includes(dash)));
  const isRule = ({ cells }: Line): boolean =>
    RULE.test(cells) && !dashes.some((dash) => cells === dash.repeat(cells.length));
  return { rows: run.filter((line) => !isRule(line)), rules: run.filter(isRule), above, below };
}

function lineOf({ line, text: whole }: TextLine): Line {
  const text = whole.slice(0, MAX_ROW_LENGTH);
  const cells = withoutMinusOnes(text).replace(SEPARATORS, '').toLowerCase();
  const label = /^ ?(\d+)\.? ./.exec(text.slice(0, 80).replace(SEPARATORS, ' '))?.[1];
  return { line, text, cells, label };
}

// Programs that hold a board as numbers write a mine as -1, which is one cell and not two.
function withoutMinusOnes(text: string): string {
  if (!text.includes('-1')) return text;
  const words = text.split(SEPARATORS).filter(Boolean);
  const isNumbers = words.every((word) => /^(\d|-1)$/.test(word));
  return isNumbers && (words.length > 2 || text.includes(',')) ? text.replaceAll('-1', '9') : text;
}
