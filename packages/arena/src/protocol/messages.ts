import { ACTIONS, Command, FIRST_MOVES, messageOf, MinesweeperError } from '@minesweeper/core';
import * as v from 'valibot';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const refereeMessage = v.variant('type', [
  v.object({
    type: v.literal('start'),
    width: whole,
    height: whole,
    mines: whole,
    firstMove: v.optional(v.picklist(FIRST_MOVES), 'safe'),
    cascade: v.optional(v.boolean(), true),
    noGuess: v.optional(v.boolean()),
    start: v.nullish(v.tuple([whole, whole])),
    game: v.optional(whole),
  }),
  v.object({
    type: v.literal('turn'),
    opened: v.array(v.tuple([whole, whole, v.pipe(whole, v.maxValue(8))])),
  }),
  v.object({ type: v.literal('end'), won: v.boolean() }),
]);

const answer = v.object({
  commands: v.pipe(
    v.array(v.tuple([v.picklist(ACTIONS), whole, whole])),
    v.nonEmpty('give one at least'),
  ),
});

export type RefereeMessage = v.InferOutput<typeof refereeMessage>;
export type StartMessage = Extract<RefereeMessage, { type: 'start' }>;
export type OpenedCell = [x: number, y: number, number: number];

/** What a built-in bot is seeded with in a game, at either end of the protocol. */
export function botSeedOf(game: number): string {
  return `game ${game}`;
}

export function parseRefereeMessage(line: string): RefereeMessage {
  return parseLine(refereeMessage, line, 'a start, turn or end message');
}

export function parseAnswer(line: string): Command[] {
  const { commands } = parseLine(answer, line, 'an answer like {"commands":[["open",0,0]]}');
  return commands.map(([action, x, y]) => new Command(action, x, y));
}

export function makeAnswer(commands: readonly Command[]): string {
  return JSON.stringify({ commands: commands.map(({ action, x, y }) => [action, x, y]) });
}

function parseLine<T>(schema: v.GenericSchema<unknown, T>, line: string, expected: string): T {
  try {
    return v.parse(schema, JSON.parse(line), { abortEarly: true });
  } catch (error) {
    const path = v.isValiError(error) ? v.getDotPath(error.issues[0]) : null;
    const shown = line.length > 60 ? `${line.slice(0, 60)}…` : line;
    throw new MinesweeperError(
      'bad-command',
      `Expected ${expected}, but got '${shown.trim()}'${path ? ` (${path}: ${messageOf(error)})` : ''}.`,
    );
  }
}
