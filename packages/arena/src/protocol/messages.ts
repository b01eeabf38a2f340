import { ACTIONS, Command, FIRST_MOVES, messageOf, MinesweeperError } from '@minesweeper/core';
import type { Message, Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import * as v from 'valibot';

const MAX_QUOTED_LENGTH = 120;
const EXAMPLE_ANSWER = '{"commands":[["open",0,0]]}';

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
  commands: v.pipe(v.array(v.tuple([v.picklist(ACTIONS), whole, whole])), v.nonEmpty()),
});

export type RefereeMessage = v.InferOutput<typeof refereeMessage>;
export type StartMessage = Extract<RefereeMessage, { type: 'start' }>;
export type OpenedCell = [x: number, y: number, number: number];

/** What a built-in bot is seeded with in a game, at either end of the protocol. */
export function botSeedOf(game: number): string {
  return `game ${game}`;
}

export function parseRefereeMessage(line: string): RefereeMessage {
  return parseLine(refereeMessage, line, (shown) => text.notAMessage({ line: shown }));
}

export function parseAnswer(line: string): Command[] {
  const { commands } = parseLine(answer, line, (shown) =>
    text.notAnAnswer({ example: EXAMPLE_ANSWER, line: shown }),
  );
  return commands.map(([action, x, y]) => new Command(action, x, y));
}

export function isAnswer(line: string): boolean {
  try {
    return v.is(answer, JSON.parse(line));
  } catch {
    return false;
  }
}

/** The start of a line, as a message quotes it. */
export function quoted(line: string): string {
  const shown = line.length > MAX_QUOTED_LENGTH ? `${line.slice(0, MAX_QUOTED_LENGTH)}…` : line;
  return `'${shown.trim()}'`;
}

export function makeAnswer(commands: readonly Command[]): string {
  return JSON.stringify({ commands: commands.map(({ action, x, y }) => [action, x, y]) });
}

function parseLine<T>(
  schema: v.GenericSchema<unknown, T>,
  line: string,
  refusal: (shown: Value) => Message,
): T {
  try {
    return v.parse(schema, JSON.parse(line), { abortEarly: true });
  } catch (error) {
    const key = v.isValiError(error) ? v.getDotPath(error.issues[0]) : null;
    const problem = messageOf(error).slice(0, MAX_QUOTED_LENGTH);
    const shown = key ? text.withDetail({ line: quoted(line), key, problem }) : quoted(line);
    throw new MinesweeperError('bad-command', refusal(shown));
  }
}
