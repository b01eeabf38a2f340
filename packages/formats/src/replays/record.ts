// Our own record of a game, as JSON.
import {
  ACTIONS,
  ASSISTS,
  boardAfter,
  Command,
  FIRST_MOVES,
  GRADES,
  isOnBoard,
  MinesweeperError,
  MOUSE_KINDS,
  ORIGINS,
  reasonOf,
  RECORD_VERSION,
  type GameRecord,
  type PointerStep,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/records';
import * as v from 'valibot';
import { isNestedTooDeeply, MAX_JSON_DEPTH } from '../json.ts';
import { packSteps, unpackSteps } from '../mouse/packed-steps.ts';

/** Written in place of `RECORD_VERSION` on a record that a reader of version 1 would take for damaged. */
const EXTENDED_VERSION = 2;

/** The record may be perfectly sound: it is this program that is too old to read it. */
export class NewerRecordError extends MinesweeperError {
  override readonly name: string = 'NewerRecordError';

  constructor(version: number) {
    super('bad-record', text.newer({ version }));
  }
}

// Plain tests, since each kind of valibot action adds to the web client's download.
const numberThat = (test: (value: number) => boolean): v.GenericSchema<number> =>
  v.custom((value) => typeof value === 'number' && test(value));
const textThat = (test: (value: string) => boolean): v.GenericSchema<string> =>
  v.custom((value) => typeof value === 'string' && test(value));

const isAmount = (value: number): boolean => value >= 0 && value <= Number.MAX_SAFE_INTEGER;
const amount = numberThat(isAmount);
const count = numberThat((value) => isAmount(value) && Number.isInteger(value));
// An id may become a file name.
const id = textThat((value) => /^[\w-]{1,64}$/.test(value));
const cell = v.tuple([count, count]);

/** For the schemas of what is stored beside a record. */
export const recordParts = { amount, cell, count, id };

// Keys that this version does not know are kept, so that a later version's record survives a stay here.
const schema = v.looseObject({
  version: v.picklist([RECORD_VERSION]),
  id,
  width: count,
  height: count,
  mineCount: count,
  mines: v.nullable(v.array(cell)),
  origin: v.picklist(ORIGINS),
  rules: v.looseObject({
    firstMove: v.picklist(FIRST_MOVES),
    cascade: v.boolean(),
    noGuess: v.optional(v.boolean()),
    grade: v.optional(v.picklist(GRADES)),
  }),
  start: v.nullable(cell),
  moves: v.array(
    v.looseObject({ action: v.picklist(ACTIONS), x: count, y: count, timeMs: amount }),
  ),
  clicks: v.looseObject({ left: count, right: count, double: count }),
  assists: v.array(v.picklist(ASSISTS)),
  outcome: v.picklist(['unfinished', 'won', 'lost']),
  timeMs: amount,
  player: v.optional(v.string()),
  date: v.optional(textThat(isDate)),
  daily: v.optional(textThat(isDate)),
  continues: v.optional(id),
  challenge: v.optional(v.looseObject({ timeMs: amount, clicks: count })),
  pointer: v.optional(
    v.looseObject({
      cellSize: numberThat((value) => isAmount(value) && value >= 1),
      questionMarks: v.boolean(),
      steps: v.array(v.custom<PointerStep>(isStep)),
    }),
  ),
} satisfies Record<keyof GameRecord, unknown>);

/** One line of JSON, without a line end. The pointer's steps are packed, and `parseRecord` unpacks them. */
export function writeRecord(record: GameRecord): string {
  const pointer = record.pointer && { ...record.pointer, steps: packSteps(record.pointer.steps) };
  const isExtended = typeof pointer?.steps === 'string' || record.origin === 'online';
  const version = isExtended ? EXTENDED_VERSION : RECORD_VERSION;
  return JSON.stringify({ ...record, version, pointer });
}

/** Checks parsed JSON: its shape, its layout, and that its moves lead to its outcome. */
export function parseRecord(value: unknown): GameRecord {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version === 'number' && version > EXTENDED_VERSION)
    throw new NewerRecordError(version);
  try {
    const { success, output, issues } = v.safeParse(schema, unpacked(value), { abortEarly: true });
    if (!success) {
      const path = v.getDotPath(issues[0]);
      throw damage(path ? text.badKey({ key: path }) : text.notAnObject());
    }
    // The steps, which may be very many, are known to be flat.
    const rest = { ...output, pointer: { ...output.pointer, steps: null } };
    if (isNestedTooDeeply(rest)) throw damage(text.tooDeep({ limit: MAX_JSON_DEPTH }));
    checkGame(output);
    return output;
  } catch (cause) {
    const message = text.damaged({ reason: reasonOf(cause) });
    throw new MinesweeperError('bad-record', message, { cause });
  }
}

/** In memory, a record has one form and one version, however it was written. */
function unpacked(value: unknown): unknown {
  const written = Object(value) as { version?: unknown; pointer?: { steps?: unknown } };
  const { version, pointer } = written;
  if (version !== EXTENDED_VERSION && typeof pointer?.steps !== 'string') return value;
  return {
    ...written,
    version: version === EXTENDED_VERSION ? RECORD_VERSION : version,
    ...(typeof pointer?.steps === 'string' && {
      pointer: { ...pointer, steps: unpackSteps(pointer.steps) },
    }),
  };
}

function damage(reason: Message): MinesweeperError {
  return new MinesweeperError('bad-record', reason);
}

function checkGame(record: GameRecord): void {
  const { mines, mineCount, start, moves, outcome } = record;
  if (mines && mines.length !== mineCount) {
    throw damage(text.minesDiffer({ stated: mineCount, found: mines.length }));
  }
  if (start && !isOnBoard(record, ...start)) throw damage(text.startOffBoard());
  const board = boardAfter(record, 0);
  moves.forEach((move, i) => {
    const command = Command.from(move);
    if (board.needsGridFor(command) || board.apply(command).refusal) {
      throw damage(text.badMove({ move: i + 1 }));
    }
    if (move.timeMs > (moves[i + 1] ?? record).timeMs) {
      throw damage(text.timeRunsBack({ move: i + 1 }));
    }
  });
  if (board.outcome !== outcome) {
    throw damage(text.outcomeDiffers({ actual: board.outcome, claimed: outcome }));
  }
}

function isDate(date: string): boolean {
  return /^\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?$/.test(date) && !Number.isNaN(Date.parse(date));
}

// A track has thousands of steps, and a schema for each would cost more than all the rest.
function isStep(step: unknown): boolean {
  if (!Array.isArray(step) || step.length !== 4) return false;
  const [timeMs, kind, px, py] = step as unknown as PointerStep;
  return MOUSE_KINDS.includes(kind) && [timeMs, px, py].every(Number.isFinite);
}
