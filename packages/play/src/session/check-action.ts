// Plain JavaScript can dispatch anything, and a move that is half understood can lose a game.
import { checkArgument, checkChoice, isObject, MOUSE_KINDS, type Cell } from '@minesweeper/core';
import { isCursorMove } from '../board/cursor.ts';
import type { SessionAction } from '../modes/mode.ts';

type Test = (value: unknown) => boolean;
type Fields = Readonly<Record<string, Test>>;

const isA =
  (kind: string): Test =>
  (value) =>
    typeof value === kind;
const isCell: Test = (cell) =>
  isObject(cell) && Number.isInteger((cell as Cell).x) && Number.isInteger((cell as Cell).y);
const isCellOrAbsent: Test = (cell) => cell === undefined || isCell(cell);

/** The fields of each action that would do harm, or nothing, if they were wrong. */
const FIELDS: Readonly<Record<SessionAction['type'], Fields>> = {
  open: { cell: isCellOrAbsent },
  flag: { cell: isCellOrAbsent },
  move: { cell: isCell },
  mouse: { kind: (kind) => MOUSE_KINDS.some((known) => known === kind), cell: isCellOrAbsent },
  pointer: { at: isObject },
  cursor: { to: (to) => isCell(to) || isCursorMove(to as string) },
  level: { spec: isObject },
  enter: { mode: isA('function') },
  choose: { id: isA('string') },
  answer: { yes: isA('boolean') },
  panel: { open: isA('boolean') },
  set: { settings: isObject },
  'switch-player': { name: isA('string') },
  study: { position: isObject },
  tell: { message: isObject },
  ...{ new: {}, retry: {}, restore: {}, undo: {}, hint: {}, odds: {}, review: {} },
  ...{ pause: {}, away: {}, resume: {}, cancel: {}, release: {}, share: {}, position: {} },
  ...{ bot: {}, faster: {}, slower: {}, neighbours: {}, unsolved: {} },
};
const TYPES = Object.keys(FIELDS) as SessionAction['type'][];

/** Throws a MinesweeperError that says what is wrong with an action, if anything is. */
export function checkAction(action: SessionAction): void {
  checkArgument(isObject(action), 'bad-command', "an action like { type: 'new' }", action);
  const type = checkChoice('The type of an action', action.type, TYPES);
  const given: Readonly<Record<string, unknown>> = action;
  // Without `cell` these act at the cursor, which is not what `{ type, x, y }` means.
  const isMisplaced = (type === 'open' || type === 'flag') && Object.keys(given).some(isStray);
  for (const [key, isRight] of Object.entries(FIELDS[type])) {
    const expected = `${key === 'cell' ? 'cell: { x, y }' : `a valid "${key}"`} in the action "${type}"`;
    const test = isMisplaced ? isCell : isRight;
    checkArgument(test(given[key]), 'bad-command', expected, given[key]);
  }
}

function isStray(key: string): boolean {
  return key !== 'type' && key !== 'cell';
}
