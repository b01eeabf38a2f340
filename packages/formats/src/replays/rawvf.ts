// RAWVF: a replay as text, in every revision.
import { checkSize, type Grid, type MouseKind } from '@minesweeper/core';
import * as readingText from '@minesweeper/messages/reading';
import { decodeAscii, decodeName } from '../bytes/encoding.ts';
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
  title: () => readingText.replayIn({ name: 'RAWVF' }),
  extensions: ['rawvf'],
  claim: ({ text }) =>
    FIRST_KEYS.test(text) && (/rawvf_version/i.test(text) || BOARD_LINE.test(text)) && 'sure',
  read: readingEvents(parse),
};

function parse({ bytes, text }: Source, track: Track): Recording {
  const boardLine = BOARD_LINE.exec(text);
  if (!boardLine) throw badFile(readingText.noBoardLine());
  const header = readHeader(text.slice(0, boardLine.index));
  const mode = header.get('mode')?.toLowerCase() ?? '';
  if (header.get('level')?.toLowerCase() === 'marathon') {
    throw badFile(readingText.marathon());
  }
  const body = text.slice(boardLine.index + boardLine[0].length);
  const grid = readBoard(body, header);
  const cellSize = header.get('squaresize') ? numberIn(header, 'SquareSize') : USUAL_CELL_SIZE;
  readEvents(body, cellSize, track);
  return {
    grid,
    cellSize,
    questionMarks: /^on$/i.test(header.get('marks') ?? header.get('questionmarks') ?? ''),
    leftChords: /^on$/i.test(header.get('superclick') ?? ''),
    player: playerIn(header, bytes),
    date: parseDate(header.get('timestamp')),
    mode: mode.startsWith('cheat')
      ? MODE.cheat
      : mode.startsWith('upk')
        ? MODE.knownBoard
        : MODE.standard,
    ...(/^cheat.*hint/.test(mode) && { assist: 'hint' }),
  };
}

// Programs that convert other replays to this text copy the bytes of the name as they are.
function playerIn(header: Header, bytes: Uint8Array): string | undefined {
  const name = header.get('player');
  if (!name?.includes('\ufffd')) return name;
  const field = /^[ \t]*player[ \t]*:([^\r\n]*)/im.exec(decodeAscii(bytes));
  if (!field) return name;
  const end = field.index + field[0].length;
  return decodeName(bytes.subarray(end - field[1].length, end));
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
  throw badFile(readingText.needsHeaderLine({ key }));
}

function readBoard(body: string, header: Header): Grid {
  const [width, height] = ['Width', 'Height'].map((key) => numberIn(header, key));
  checkSize({ width, height });
  const rows: string[] = [];
  for (const [line] of body.matchAll(/\S.*/g)) {
    const row = line.replace(/\s+/g, '');
    if (rows.length === height) {
      if (row.length !== width || /[^0*]/.test(row)) break;
      throw badFile(readingText.rowBeyond({ height }));
    }
    if (row.length !== width) {
      throw badFile(readingText.rowLength({ row: rows.length + 1, width }));
    }
    rows.push(row);
  }
  if (rows.length < height) throw badFile(readingText.cutShort({ part: 'board' }));
  const grid = gridOfRows(rows, '*');
  // LlamaSweeper leaves the count out.
  const mines = header.has('mines') ? numberIn(header, 'Mines') : grid.mineCount;
  if (grid.mineCount === mines) return grid;
  throw badFile(readingText.minesDiffer({ stated: mines, found: grid.mineCount }));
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
