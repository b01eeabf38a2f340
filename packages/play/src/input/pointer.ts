// Mouse and touch as one state machine. Its rule: a move happens only when a press began and ended
// on a board that the player could see and that was still. A mouse's flag alone acts on the press,
// as it does in every Minesweeper.
import type { Cell, MouseKind } from '@minesweeper/core';
import type { GameAction } from '../session/actions.ts';
import type { SessionState } from '../session/state.ts';
import { isSecondClick, type Press } from './double-click.ts';

/** A second click within this many pixels of the first may be half of a double click. */
export const DOUBLE_CLICK_PIXELS = 20;
/** A finger that travels further than this many pixels is panning or pinching. */
const TAP_PIXELS = 10;
/** A board counts as still when it has not moved for this long. */
const STILL_MS = 150;
/** Two thumbs that tap overlap only briefly. Fingers that rest together for longer meant to pinch. */
const OVERLAP_MS = 250;
/** The browser follows a release with a click, at most this much later. */
const CLICK_DELAY_MS = 1000;

/** The bits of `buttons`, as a browser numbers them. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const RELEASES = { lc: 'lr', sc: 'lr', rc: 'rr', mc: 'mr' } as const;
type PressKind = keyof typeof RELEASES & MouseKind;

/** `cell` is the one under the pointer, if it is over the board. */
interface Located extends Press {
  readonly cell?: Cell;
}

interface MouseInput extends Located {
  /** `mouse-buttons` when one went down or up, and otherwise `mouse-move`. */
  readonly type: 'mouse-buttons' | 'mouse-move';
  readonly buttons: number;
  readonly shift?: boolean;
  /** Ctrl or Command, which turns the left button into the right one. */
  readonly control?: boolean;
}

interface FingerInput extends Located {
  readonly type: 'finger-down' | 'finger-move' | 'finger-up';
  readonly id: number;
}

export type PointerInput =
  | MouseInput
  | FingerInput
  /** The browser's click, anywhere on the page. A screen reader sends it with no press before it. */
  | (Located & { readonly type: 'click' })
  /** The board scrolled or changed its size. */
  | { readonly type: 'board-moved'; readonly timeMs: number }
  /** The releases will never be seen: the window lost the focus, or the browser took over to pan. */
  | { readonly type: 'lost'; readonly timeMs: number };

interface Finger {
  readonly id: number;
  readonly down: Press;
  readonly game: number;
  /** What lifting it would play, for as long as that is still a move. */
  readonly cell?: Cell;
  /** It came down on a covered board, which lifting it uncovers. */
  readonly resumes?: boolean;
  readonly travelled?: boolean;
}

export interface PointerState {
  readonly fingers: readonly Finger[];
  /** The mouse buttons that are down. */
  readonly buttons: number;
  /** Present while a mouse press that began on the board goes on: what each button was pressed as. */
  readonly mouse?: { readonly game: number; readonly held: Readonly<Record<number, PressKind>> };
  /** The last click that was no move, since it may have uncovered the board. */
  readonly lastOtherClick?: Press;
  readonly movedAt: number;
  readonly releasedAt: number;
}

export const NO_POINTERS: PointerState = {
  fingers: [],
  buttons: 0,
  movedAt: -Infinity,
  releasedAt: -Infinity,
};

/** What the machine needs to know of the game. */
export type PointerBoard = Pick<
  SessionState,
  'gameNumber' | 'phase' | 'scene' | 'settings' | 'question'
>;

type Step = readonly [next: PointerState, actions: readonly GameAction[]];

/** The state after one event, and the actions to dispatch for it. */
export function stepPointer(state: PointerState, input: PointerInput, board: PointerBoard): Step {
  switch (input.type) {
    case 'mouse-buttons':
    case 'mouse-move':
      return stepMouse(state, input, board);
    case 'finger-down':
      return [fingerDown(state, input, board), []];
    case 'finger-move':
      return [fingerMove(state, input), []];
    case 'finger-up':
      return fingerUp(fingerMove(state, input), input, board);
    case 'click':
      return click(state, input, board);
    case 'board-moved':
      return dropMouse({ ...state, fingers: state.fingers.map(spoil), movedAt: input.timeMs });
    case 'lost':
      return dropMouse({ ...state, fingers: [], buttons: 0, releasedAt: input.timeMs });
  }
}

function takesMoves({ phase, question }: PointerBoard): boolean {
  return (phase === 'ready' || phase === 'playing') && !question;
}

function isPaused({ phase, question }: PointerBoard): boolean {
  return (phase === 'paused' || phase === 'handover') && !question;
}

function mayBeginMove(state: PointerState, press: Located, board: PointerBoard): boolean {
  return (
    press.cell !== undefined &&
    takesMoves(board) &&
    press.timeMs - state.movedAt >= STILL_MS &&
    !isSecondClick(state.lastOtherClick, press, DOUBLE_CLICK_PIXELS)
  );
}

function isNumber({ scene }: PointerBoard, { x, y }: Cell): boolean {
  return typeof scene.lookAt(x, y) === 'number';
}

function stepMouse(before: PointerState, input: MouseInput, board: PointerBoard): Step {
  const { buttons, cell, timeMs } = input;
  const isChange = input.type === 'mouse-buttons';
  const state = { ...before, buttons, releasedAt: isChange ? timeMs : before.releasedAt };
  if (before.buttons === 0 && buttons !== 0 && isChange) {
    if (cell && isPaused(board)) return [{ ...state, lastOtherClick: input }, [{ type: 'resume' }]];
    if (mayBeginMove(state, input, board)) state.mouse = { game: board.gameNumber, held: {} };
  }
  if (!state.mouse) return [state, []];
  // Buttons that differ in a mere move were released where that could not be seen.
  const wasMissed = !isChange && buttons !== before.buttons;
  if (wasMissed || state.mouse.game !== board.gameNumber || !takesMoves(board))
    return dropMouse(state);
  if (!isChange) return [state, [{ type: 'mouse', kind: 'mv', cell }]];

  const held: Record<number, PressKind> = {};
  const actions: GameAction[] = [];
  for (const button of [LEFT, RIGHT, MIDDLE]) {
    const pressedAs = state.mouse.held[button] as PressKind | undefined;
    if (buttons & button) {
      held[button] = pressedAs ?? pressKind(button, input, board);
      if (!pressedAs) actions.push({ type: 'mouse', kind: held[button], cell });
    } else if (pressedAs) actions.push({ type: 'mouse', kind: RELEASES[pressedAs], cell });
  }
  return [{ ...state, mouse: buttons ? { ...state.mouse, held } : undefined }, actions];
}

function pressKind(button: number, input: MouseInput, board: PointerBoard): PressKind {
  if (button === MIDDLE) return 'mc';
  if (button === LEFT && input.shift) return 'sc';
  const isSecondary = button === RIGHT || input.control === true;
  const isSwapped = board.settings.flagMode && !!input.cell && !isNumber(board, input.cell);
  return isSecondary === isSwapped ? 'lc' : 'rc';
}

function dropMouse(state: PointerState): Step {
  return [{ ...state, mouse: undefined }, state.mouse ? [{ type: 'release' }] : []];
}

function spoil(finger: Finger): Finger {
  return { ...finger, cell: undefined, resumes: false };
}

function fingerDown(state: PointerState, input: FingerInput, board: PointerBoard): PointerState {
  const others = state.fingers.filter(({ id }) => id !== input.id);
  const finger: Finger = {
    id: input.id,
    down: input,
    game: board.gameNumber,
    cell: mayBeginMove(state, input, board) ? input.cell : undefined,
    resumes: input.cell && isPaused(board),
  };
  const joinsGesture = others.some(({ travelled }) => travelled);
  return { ...state, fingers: [...others, joinsGesture ? spoil(finger) : finger] };
}

/** One finger that travels makes a gesture of all that are down. */
function fingerMove(state: PointerState, { id, x, y }: FingerInput): PointerState {
  const down = state.fingers.find((finger) => finger.id === id)?.down;
  if (!down || Math.hypot(x - down.x, y - down.y) <= TAP_PIXELS) return state;
  const fingers = state.fingers.map((finger) => ({ ...spoil(finger), travelled: true }));
  return { ...state, fingers };
}

// A hold acts only here too, since a finger that rests may yet go on to pan.
function fingerUp(before: PointerState, input: FingerInput, board: PointerBoard): Step {
  const { timeMs } = input;
  const finger = before.fingers.find(({ id }) => id === input.id);
  const fingers = before.fingers.filter((other) => other !== finger);
  const state = { ...before, fingers, releasedAt: timeMs };
  if (!finger || finger.game !== board.gameNumber) return [state, []];
  if (fingers.some(({ down }) => timeMs - Math.max(down.timeMs, finger.down.timeMs) > OVERLAP_MS))
    return [{ ...state, fingers: fingers.map(spoil) }, []];
  if (finger.resumes) return [{ ...state, lastOtherClick: input }, [{ type: 'resume' }]];
  if (!finger.cell || !takesMoves(board)) return [state, []];
  const isHold = timeMs - finger.down.timeMs >= board.settings.holdMs;
  return [state, [moveByTouch(finger.cell, isHold, board)]];
}

function moveByTouch(cell: Cell, isHold: boolean, board: PointerBoard): GameAction {
  const flags = isHold !== board.settings.flagMode && !isNumber(board, cell);
  return { type: flags ? 'flag' : 'open', cell };
}

function click(state: PointerState, input: Located, board: PointerBoard): Step {
  if (!input.cell) return [{ ...state, lastOtherClick: input }, []];
  const endsPress =
    state.buttons !== 0 ||
    state.fingers.length > 0 ||
    input.timeMs - state.releasedAt < CLICK_DELAY_MS;
  if (endsPress) return [state, []];
  if (isPaused(board)) return [state, [{ type: 'resume' }]];
  return [state, takesMoves(board) ? [moveByTouch(input.cell, false, board)] : []];
}
