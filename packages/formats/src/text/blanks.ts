// Some programs leave a cell blank, most often a 0. Blanks also pad and part the cells of other
// notations, so they count as cells only where the rows line up and a frame or a separator shows them.
import { MAX_ROW_LENGTH, type TextLine } from './lines.ts';
import { BLANK, isRowOfCells } from './notations.ts';
import { checkLinesBeside, marginsOf, type Margin } from './spreadsheet.ts';

export interface WithBlanks {
  /** The lines, with `BLANK` for each blank cell. */
  readonly lines: readonly TextLine[];
  /** False if the blanks may as well be padding around the rows. */
  readonly isCertain: boolean;
  /** The empty edges of a spreadsheet that may be no part of its table. */
  readonly margins: readonly Margin[];
}

/** A line cut into places, each a cell or empty. */
interface Cut {
  readonly line: number;
  /** Lines are rows of one table only if they have the same shape. */
  readonly shape: string;
  readonly label: string;
  readonly places: readonly string[];
}

const FRAMED = /^[\s>[]*(?:(\d+) *)?([|│║"'])([^|│║"']*)\2[\s,\]]*$/;
const SEPARATOR = /[|│,;\t]/;
const RULE = /^(?=.*(?:[+=─-╿]|--))[\s+=:|─-╿-]*$/;

/** Undefined if no table among the lines has a blank. */
export function withBlanks(lines: readonly TextLine[]): WithBlanks | undefined {
  const rewritten = new Map<number, string>();
  let isCertain = false;
  let margins: Margin[] = [];
  for (const run of runsOf(lines)) {
    const rows = withoutGaps(run);
    const filled = rows.filter(({ places }) => places.some(Boolean));
    if (filled.length < 2 || rows.every(({ places }) => places.every(Boolean))) continue;
    const hasBlankRow = filled.length < rows.length;
    const hasMixedColumn = filled.some(({ places }) =>
      places.some((place, x) => !place !== !filled[0].places[x]),
    );
    const { shape } = run[0];
    // Spaces around bare rows are nearly always an indent.
    if (shape.startsWith('bare') && !hasMixedColumn && !hasBlankRow) continue;
    // Bare rows can have the same length by chance, as under labels of one and two digits.
    const isFramed = /^(frame|\||│)/.test(shape);
    isCertain ||= (hasMixedColumn && !shape.startsWith('bare')) || (hasBlankRow && isFramed);
    if (shape.startsWith('sheet')) {
      checkLinesBeside(rows, lines);
      margins = marginsOf(rows, lines);
    }
    for (const { line, label, places } of rows) {
      rewritten.set(line, `${label} ${places.map((place) => place || BLANK).join('')}`);
    }
  }
  if (rewritten.size === 0) return undefined;
  return {
    lines: lines.map(({ line, text }) => ({ line, text: rewritten.get(line) ?? text })),
    isCertain,
    margins,
  };
}

function runsOf(lines: readonly TextLine[]): Cut[][] {
  const runs: Cut[][] = [];
  let run: Cut[] = [];
  for (const line of lines) {
    if (line.text.length > MAX_ROW_LENGTH) continue;
    const cut = cutOf(line);
    if (!cut && RULE.test(line.text)) continue;
    if (cut?.shape.startsWith('bare') && run.at(0)?.shape.startsWith('sheet') && !line.text.trim())
      continue;
    if (cut?.shape !== run[0]?.shape) run = [];
    if (cut && run.push(cut) === 2) runs.push(run);
  }
  return runs;
}

function cutOf({ line, text }: TextLine): Cut | undefined {
  const cut = (kind: string, label: string, parts: string[]): Cut | undefined => {
    const places = parts.map((part) => part.trim());
    const cells = places.join('').toLowerCase();
    const isRow = places.every(({ length }) => length <= 1) && (!cells || isRowOfCells(cells));
    return isRow ? { line, shape: `${kind} ${places.length}`, label, places } : undefined;
  };
  const framed = FRAMED.exec(text);
  if (framed) return cut('frame', framed.at(1) ?? '', [...framed[3]]);
  const separator = SEPARATOR.exec(text)?.[0];
  if (!separator) return RULE.test(text) ? undefined : cut('bare', '', [...text]);

  const fields = text.replace(/\],\s*$|[[\]"']/g, '').split(separator);
  // A list of rows in brackets has no margins, as a spreadsheet may.
  if (!/[|│[]/.test(text)) return cut(`sheet ${separator}`, '', fields);
  if (!'|│'.includes(separator) || fields.at(-1)?.trim()) return cut(separator, '', fields);
  const [outside, ...inside] = fields.slice(0, -1);
  return /^[\s>]*(\d+\s*)?$/.test(outside) ? cut(separator, outside, inside) : undefined;
}

/** Where cells are parted by spaces, every other place is a gap and not a cell. */
function withoutGaps(run: Cut[]): Cut[] {
  if (!/^(frame|bare)/.test(run[0].shape)) return run;
  const isUsed = (parity: number): boolean =>
    run.some(({ places }) => places.some((place, x) => place && x % 2 === parity));
  const [even, odd] = [isUsed(0), isUsed(1)];
  if (even === odd) return run;
  return run.map((cut) => ({ ...cut, places: cut.places.filter((_, x) => x % 2 === Number(odd)) }));
}
