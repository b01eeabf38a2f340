// Our own record of a game, as JSON.
import {
  ACTIONS,
  ASSISTS,
  boardAfter,
  Command,
  FIRST_MOVES,
  GRADES,
  isOnBoard,
  messageOf,
  MinesweeperError,
  MOUSE_KINDS,
  ORIGINS,
  RECORD_VERSION,
  type GameRecord,
  type PointerStep,
} from '@minesweeper/core';
import * as v from 'valibot';

/** The record may be perfectly sound: it is this program that is too old to read it. */
export class NewerRecordError extends MinesweeperError {
  override readonly name: string = 'NewerRecordError';

  constructor(version: number) {
    super(
      'bad-record',
      `This game was recorded by a newer version (record version ${version}). Update the game to open it.`,
    );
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
const id = textThat((text) => /^[\w-]{1,64}$/.test(text));
const cell = v.tuple([count, count]);

/** For the schemas of what is stored beside a record. */
export const recordParts = { amount, cell, count, id };

const schema = v.object({
  version: v.picklist([RECORD_VERSION]),
  id,
  width: count,
  height: count,
  mineCount: count,
  mines: v.nullable(v.array(cell)),
  origin: v.picklist(ORIGINS),
  rules: v.object({
    firstMove: v.picklist(FIRST_MOVES),
    cascade: v.boolean(),
    noGuess: v.optional(v.boolean()),
    grade: v.optional(v.picklist(GRADES)),
  }),
  start: v.nullable(cell),
  moves: v.array(v.object({ action: v.picklist(ACTIONS), x: count, y: count, timeMs: amount })),
  clicks: v.object({ left: count, right: count, double: count }),
  assists: v.array(v.picklist(ASSISTS)),
  outcome: v.picklist(['unfinished', 'won', 'lost']),
  timeMs: amount,
  player: v.optional(v.string()),
  date: v.optional(textThat(isDate)),
  daily: v.optional(textThat(isDate)),
  continues: v.optional(id),
  challenge: v.optional(v.object({ timeMs: amount, clicks: count })),
  pointer: v.optional(
    v.object({
      cellSize: numberThat((value) => isAmount(value) && value >= 1),
      questionMarks: v.boolean(),
      steps: v.array(v.custom<PointerStep>(isStep)),
    }),
  ),
} satisfies Record<keyof GameRecord, unknown>);

/** One line of JSON, without a line end. */
export function writeRecord(record: GameRecord): string {
  return JSON.stringify(record);
}

/** Checks parsed JSON: its shape, its layout, and that its moves lead to its outcome. */
export function parseRecord(value: unknown): GameRecord {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version === 'number' && version > RECORD_VERSION) throw new NewerRecordError(version);
  try {
    const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
    if (!success) {
      const path = v.getDotPath(issues[0]);
      throw new Error(path ? `Its "${path}" is missing or not valid.` : 'It is not an object.');
    }
    checkGame(output);
    return output;
  } catch (cause) {
    const message = `The game record is damaged. ${messageOf(cause)}`;
    throw new MinesweeperError('bad-record', message, { cause });
  }
}

function checkGame(record: GameRecord): void {
  const { mines, mineCount, start, moves, outcome } = record;
  if (mines && mines.length !== mineCount) {
    throw new Error(`It states ${mineCount} mines, but lists ${mines.length}.`);
  }
  if (start && !isOnBoard(record, ...start)) throw new Error('Its start cell is off the board.');
  const board = boardAfter(record, 0);
  moves.forEach((move, i) => {
    const command = Command.from(move);
    if (board.needsGridFor(command) || board.apply(command).refusal) {
      throw new Error(`Move ${i + 1} cannot be played.`);
    }
    if (move.timeMs > (moves[i + 1] ?? record).timeMs) {
      throw new Error(`Time runs backwards after move ${i + 1}.`);
    }
  });
  if (board.outcome !== outcome) {
    throw new Error(`Its moves leave the game ${board.outcome}, not ${outcome}.`);
  }
}

function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?$/.test(text) && !Number.isNaN(Date.parse(text));
}

// A track has thousands of steps, and a schema for each would cost more than all the rest.
function isStep(step: unknown): boolean {
  if (!Array.isArray(step) || step.length !== 4) return false;
  const [timeMs, kind, px, py] = step as unknown as PointerStep;
  return MOUSE_KINDS.includes(kind) && [timeMs, px, py].every(Number.isFinite);
}
