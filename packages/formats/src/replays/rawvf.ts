// RAWVF: a replay as text, in every revision.
import { checkSize, type Grid, type MouseKind } from '@minesweeper/core';
import { badFile, type Reader, type Source } from '../format.ts';
import { MODE, readingEvents, type Recording } from '../mouse/recording.ts';
import { centrePixel, USUAL_CELL_SIZE, type Track } from '../mouse/track.ts';
import { gridOfRows } from '../text/board-rows.ts';
import { splitLines } from '../text/lines.ts';
import { parseDate } from './dates.ts';

type Header = ReadonlyMap<string, string>;

// White space within a line.
const GAP = '[ \\t\\xa0\\u3000]';
const BOARD_LINE = new RegExp(`^${GAP}*board${GAP}*:${GAP}*$`, 'im');
const FIRST_KEYS = new RegExp(`^${GAP}*(rawvf_version|width)${GAP}*:`, 'im');
const CLICKS = 'lc|lr|rc|rr|mc|mr|sc|mt';

/** `seconds kind [column row] (px py)` */
function eventPattern(kinds: string): RegExp {
  const pair = `(-?\\d{1,9})${GAP}+(-?\\d{1,9})`;
  const place = `(?:${GAP}+${pair})?(?:${GAP}*\\(${GAP}*${pair}${GAP}*\\))?`;
  // Finding the kind first and looking back for the time skips the other lines much faster.
  const time = `(?<=^${GAP}*(-?\\d{1,9}(?:[.,]\\d+)?)${GAP}+..)`;
  return new RegExp(`(${kinds})\\b${time}${place}(.*)`, 'gim');
}

const CLICK_EVENTS = eventPattern(CLICKS);
const ALL_EVENTS = eventPattern(`mv|${CLICKS}`);

export const rawvf: Reader = {
  name: 'rawvf',
  title: 'RAWVF replay',
  extensions: ['rawvf'],
  claim: ({ text }) =>
    FIRST_KEYS.test(text) && (/rawvf_version/i.test(text) || BOARD_LINE.test(text)) && 'sure',
  read: readingEvents(parse),
};

function parse({ text }: Source, track: Track): Recording {
  const boardLine = BOARD_LINE.exec(text);
  if (!boardLine) throw badFile('It has no "Board:" line.');
  const header = readHeader(text.slice(0, boardLine.index));
  const mode = header.get('mode')?.toLowerCase();
  if (mode === 'cheat' || header.get('level')?.toLowerCase() === 'marathon') {
    throw badFile('It is a cheat or marathon game, which has other rules.');
  }
  const body = text.slice(boardLine.index + boardLine[0].length);
  const grid = readBoard(body, header);
  const cellSize = header.get('squaresize') ? numberIn(header, 'SquareSize') : USUAL_CELL_SIZE;
  readEvents(body, cellSize, track);
  return {
    grid,
    cellSize,
    questionMarks: /^on$/i.test(header.get('marks') ?? header.get('questionmarks') ?? ''),
    player: header.get('player'),
    date: parseDate(header.get('timestamp')),
    mode: mode === 'upk' ? MODE.knownBoard : MODE.standard,
  };
}

function readHeader(text: string): Header {
  const header = new Map<string, string>();
  for (const { text: line } of splitLines(text)) {
    const [key] = line.split(':', 1);
    header.set(key.trim().toLowerCase(), line.slice(key.length + 1).trim());
  }
  return header;
}

function numberIn(header: Header, key: string): number {
  const value = header.get(key.toLowerCase()) ?? '';
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw badFile(`It needs a line "${key}:" with a whole number, above "Board:".`);
}

function readBoard(body: string, header: Header): Grid {
  const [width, height, mines] = ['Width', 'Height', 'Mines'].map((key) => numberIn(header, key));
  checkSize({ width, height });
  const rows: string[] = [];
  for (const [line] of body.matchAll(/\S.*/g)) {
    const row = line.replace(/\s+/g, '');
    if (row.length !== width) {
      throw badFile(`Row ${rows.length + 1} of its board should have ${width} cells.`);
    }
    if (rows.push(row) === height) break;
  }
  if (rows.length < height) throw badFile('It is cut short in its board.');
  const grid = gridOfRows(rows, '*');
  if (grid.mineCount === mines) return grid;
  throw badFile(`It states ${mines} mines, but its board has ${grid.mineCount}.`);
}

function readEvents(body: string, cellSize: number, track: Track): void {
  let [px, py] = [0, 0];
  for (const event of body.matchAll(track.skipsPath ? CLICK_EVENTS : ALL_EVENTS)) {
    const { 1: name, 2: seconds, 3: column, 4: row, 5: x, 6: y, 7: rest } = event;
    const kind = name.toLowerCase() as MouseKind;
    // The last line of a file that was cut short may stop in the middle of a number.
    const isWhole = rest.trim() === '' && event.index + event[0].length < body.length;
    if (x !== undefined) [px, py] = [Number(x), Number(y)];
    else if (row && isWhole) [px, py] = centrePixel({ x: +column - 1, y: +row - 1 }, cellSize);
    else if (kind !== 'mt') continue;
    track.add(Math.round(Number(seconds.replace(',', '.')) * 1000), kind, px, py);
  }
}
