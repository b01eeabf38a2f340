import {
  meaningOfKey,
  NO_POINTERS,
  stepPointer,
  type PointerInput,
  type ScreenControl,
  type SessionAction,
  type SessionState,
} from '@minesweeper/play';
import type { BoardGrid } from '../board/board-grid.ts';
import { isForFocused, keyOf } from './keyboard.ts';
import { followPlace, followPointers } from './pointer-events.ts';

type ActionType = SessionAction['type'];

/** Holding the key of one of these repeats it. Holding any other key must not. */
const REPEATING: readonly ActionType[] = ['cursor', 'undo', 'unsolved', 'faster', 'slower'];
/** These give the board the focus, so that the cursor shows. */
const AT_CURSOR: readonly ActionType[] = ['cursor', 'open', 'flag', 'unsolved'];

const TICK_MS = 15;

/** The game that a WebPlayer plays. */
export interface PlayedGame {
  readonly state: SessionState;
  dispatch(action: SessionAction): void;
}

/** A person at a browser: turns their mouse, fingers and keys into actions. */
export class WebPlayer {
  readonly #game: PlayedGame;
  readonly #board: BoardGrid;
  readonly #listening = new AbortController();
  #pointers = NO_POINTERS;

  constructor(game: PlayedGame, board: BoardGrid) {
    this.#game = game;
    this.#board = board;
    followPlace(board, (at) => game.dispatch({ type: 'pointer', at }), this.#listening.signal);
    followPointers(board, (input) => this.#point(input), this.#listening.signal);
  }

  /** Does what a key means. It returns the screen to open, if the key asks for one. */
  pressKey(event: KeyboardEvent): ScreenControl | undefined {
    const key = keyOf(event);
    const meaning = meaningOfKey(key, this.#game.state);
    if (!meaning || meaning === 'quit' || isForFocused(event, key)) return undefined;
    event.preventDefault();
    if (meaning === 'go-to') this.#board.focus();
    if (typeof meaning === 'string') return event.repeat ? undefined : meaning;
    if (event.repeat && !REPEATING.includes(meaning.type)) return undefined;
    if (AT_CURSOR.includes(meaning.type)) this.#board.focus();
    if (meaning.type === 'cursor' && typeof meaning.to === 'string')
      this.#game.dispatch({ type: 'cursor', to: this.#board.moveOnBoard(meaning.to) });
    else this.#game.dispatch(meaning);
    return undefined;
  }

  stop(): void {
    this.#listening.abort();
  }

  #point(input: PointerInput): void {
    const { state } = this.#game;
    const [pointers, actions] = stepPointer(this.#pointers, input, state);
    this.#pointers = pointers;
    for (const action of actions) this.#game.dispatch(action);
    // With flags on taps there was no hold to feel.
    const isFlagTap = input.type === 'finger-up' && state.settings.flagMode;
    if (isFlagTap && actions.some(({ type }) => type === 'flag')) this.#tick();
    if (!pointers.fingers.some(({ cell }) => cell)) this.#board.showHeld(undefined);
    if (input.type === 'finger-down')
      setTimeout(() => this.#showHold(input), state.settings.holdMs);
  }

  /** Tells a finger that it has rested long enough, so that lifting it now is a hold. */
  #showHold(down: PointerInput): void {
    const cell = this.#pointers.fingers.find((finger) => finger.down === down)?.cell;
    if (!cell) return;
    this.#board.showHeld(cell);
    this.#tick();
  }

  #tick(): void {
    if (this.#game.state.settings.vibration && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(TICK_MS);
  }
}
