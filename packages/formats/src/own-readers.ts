// The readers of this program's own formats. They stand apart from the parsers, which have package
// entries of their own and must not pull in the rest.
import * as text from '@minesweeper/messages/reading';
import * as recordText from '@minesweeper/messages/records';
import { codesIn, POSITION_MARK } from './boards/checksum.ts';
import { parseCode } from './boards/code.ts';
import { parsePositionCode } from './boards/position-code.ts';
import { badFile, type Reader } from './format.ts';
import { parseJson } from './json.ts';
import { parseRecord } from './replays/record.ts';
import { linesOf } from './text/lines.ts';
import { showsBoard } from './text/table.ts';

const HISTORY_HEADER = /^\s*\{[^{}]*"format"\s*:\s*"minesweeper-history"[^{}]*\}/;
/** The lines of a history that hold no game, such as the players' progress. */
export const HISTORY_EXTRAS: RegExp = /^\{"format":"minesweeper-history".*\}$/gm;

export const code: Reader = {
  name: 'code',
  title: text.shareCode,
  extensions: [],
  claim(source) {
    // The pattern is for a damaged code, which should be named as one.
    const hasCode =
      /[?&#]code=|(^|[\s"])\d[A-Z][\w-]{10}|^\s*1[\w-]{40}/.test(source.text) ||
      codesIn(source.text, 'code').length > 0;
    // A code in a board's caption must not hide a slip in the rows, which someone may have edited.
    return hasCode && !showsBoard(linesOf(source.text)) && 'maybe';
  },
  read: (source) => ({ layout: parseCode(source.text) }),
};

export const positionCode: Reader = {
  name: 'position-code',
  title: text.positionCode,
  extensions: [],
  claim: (source) =>
    new RegExp(`[?&#]position=|(^|[\\s"])${POSITION_MARK}\\d[\\w-]{10}`).test(source.text) &&
    'maybe',
  read(source, { mines }) {
    const position = parsePositionCode(source.text);
    return { position: { ...position, mines: mines ?? position.mines } };
  },
};

export const record: Reader = {
  name: 'record',
  title: text.gameRecord,
  // Not `json`, which `generate` writes too.
  extensions: [],
  claim: (source) => /^\s*\{[^]*"(version|moves)"/.test(source.text) && 'sure',
  read(source) {
    const json = source.text.replace(HISTORY_HEADER, '').replace(HISTORY_EXTRAS, '');
    const value = parseJson(json);
    if (value !== undefined) return { record: parseRecord(value) };
    if (json.trim() === '') throw badFile(recordText.noGames());
    throw badFile(
      /}[^\S\n]*\n\s*{/.test(json) ? recordText.severalGames() : recordText.notWholeJson(),
    );
  },
};
