// A position as JSON: `{"id", "width", "height", "mines", "rows"}`.
import { checkSpec, MinesweeperError, type Position } from '@minesweeper/core';
import {
  checkJsonSize,
  isNestedTooDeeply,
  MAX_JSON_DEPTH,
  readPosition,
} from '@minesweeper/formats';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tools';
import { isInteger, parse } from 'lossless-json';

const EXAMPLE = '{"id", "width", "height", "mines", "rows"}';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined if the text is not JSON. An id of 64 bits has to come back as it was sent. */
export function parseExactly(json: string): unknown {
  checkJsonSize(json);
  try {
    return /\d{16}/.test(json) ? parse(json.trim(), null, exactNumber) : JSON.parse(json.trim());
  } catch {
    return undefined;
  }
}

/** The id to send back with the answer. */
export function idOf(value: unknown): unknown {
  return isObject(value) && !isNestedTooDeeply(value.id) ? (value.id ?? null) : null;
}

export function positionInJson(value: unknown, defaultMines?: number): Position {
  const bad = (reason: Message): MinesweeperError => new MinesweeperError('bad-file', reason);
  if (value === undefined) throw bad(text.notJson());
  if (!isObject(value)) throw bad(text.notAPosition({ example: EXAMPLE }));
  if (isNestedTooDeeply(value.id)) throw bad(text.deepId({ limit: MAX_JSON_DEPTH }));
  const { rows, code } = value;
  // A line of `generate --json`.
  if (rows === undefined && typeof code === 'string') return readPosition(code);
  if (!Array.isArray(rows) || rows.length === 0 || !rows.every((row) => typeof row === 'string')) {
    throw bad(text.badRows());
  }
  const numberAt = (key: string, otherwise?: number): number => {
    const given = value[key] ?? otherwise;
    if (typeof given === 'number') return given;
    if (typeof given === 'string' && /^\d+$/.test(given)) return Number(given);
    throw bad(given === undefined ? text.missingKey({ key }) : text.notANumber({ key }));
  };
  const glyphs = rows.map((row) =>
    row.replace(/\s/g, '').replace(/[#?]/g, '*').replaceAll('f', 'F'),
  );
  const spec = {
    width: numberAt('width', glyphs[0].length),
    height: numberAt('height', glyphs.length),
    mines: numberAt('mines', defaultMines),
  };
  checkSpec(spec);
  return { ...spec, rows: glyphs };
}

function exactNumber(digits: string): number | bigint {
  return isInteger(digits) && !Number.isSafeInteger(Number(digits))
    ? BigInt(digits)
    : Number(digits);
}
