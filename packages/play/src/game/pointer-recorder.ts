// Keeps the pointer's track of one game, as the mouse events that other programs' replays hold.
import {
  BUTTON_OF_ACTION,
  MOUSE_GESTURES,
  sameCell,
  type Cell,
  type Command,
  type GameRecord,
  type MouseKind,
  type Move,
  type PointerStep,
  type PointerTrack,
  type Size,
} from '@minesweeper/core';
import type { Point } from '../playback/playback.ts';

/** The size that the rankings measure a path in, whatever the zoom. */
const CELL_SIZE = 16;
/** Movement is noted about once a frame. */
const SAMPLE_MS = 15;
/** Past this many steps it is noted ever more rarely, so that a game of hours stays small. */
const FULL_DETAIL_STEPS = 5000;

const RELEASES: readonly (readonly [release: MouseKind, presses: readonly MouseKind[]])[] = [
  ['lr', ['lc', 'sc']],
  ['mr', ['mc']],
  ['rr', ['rc']],
];

/** What the recorder needs to know of its game. */
export interface RecordedGame {
  readonly view: Size;
  readonly timeMs: number;
  readonly clicks: number;
  readonly paused: boolean;
  readonly ending?: unknown;
}

export class PointerRecorder {
  readonly #game: RecordedGame;
  #steps: PointerStep[] = [];
  /** The pixel at which the front end last saw its pointer. */
  #pixel: readonly [px: number, py: number] | undefined;
  /** The command that the last mouse event completed. */
  #clicked: Command | undefined;
  /** A game that was played wholly by keys has no track, wherever the mouse lay meanwhile. */
  #wasUsed = false;

  /** `from` is the game so far, if this one carries it on. */
  constructor(game: RecordedGame, from?: GameRecord) {
    this.#game = game;
    if (from?.pointer?.cellSize === CELL_SIZE && from.pointer.steps.length > 0) {
      this.#steps = [...from.pointer.steps];
      this.#wasUsed = true;
      this.letGo();
    } else for (const move of from?.moves ?? []) this.#addGesture(move);
  }

  moveTo({ x, y }: Point): void {
    const { view, paused, ending } = this.#game;
    // How far off the board the pointer went is of no interest.
    const pixel = (at: number, side: number): number =>
      Math.floor(Math.max(-1, Math.min(at, side + 1)) * CELL_SIZE);
    const [px, py] = (this.#pixel = [pixel(x, view.width), pixel(y, view.height)]);
    const steps = this.#steps;
    const last = steps.at(-1);
    if (paused || ending || (last?.[2] === px && last[3] === py)) return;
    const { timeMs } = this.#game;
    const sampleMs = SAMPLE_MS * Math.max(1, (steps.length / FULL_DETAIL_STEPS) ** 2);
    // A step that came too soon gives way to this one, so the place where the pointer rests is kept.
    if (last?.[1] === 'mv' && last[0] - (steps.at(-2)?.[0] ?? 0) < sampleMs) steps.pop();
    steps.push([timeMs, 'mv', px, py]);
  }

  /** A button went down or up over `cell`, or off the board. `command` is what that completed. */
  button(kind: MouseKind, cell: Cell | undefined, command: Command | undefined): void {
    this.#clicked = command;
    this.#steps.push([this.#game.timeMs, kind, ...this.#pixelIn(cell)]);
  }

  /** The game took a command at this time. One that no mouse event gave gets the usual gesture. */
  played(command: Command, timeMs: number): void {
    const { action, x, y } = command;
    this.#wasUsed ||= this.#isOver(command);
    if (command !== this.#clicked) return this.#addGesture({ action, x, y, timeMs });
    // The game reads its clock a moment after the event, and a replay must give the same time.
    const [, kind, px, py] = this.#steps.pop() as PointerStep;
    this.#steps.push([timeMs, kind, px, py]);
  }

  /** The mode refused a click before the game saw it. Until a click counts, nothing is worth keeping. */
  refused(): void {
    if (this.#game.clicks === 0) this.#steps = [];
  }

  /** Ends the presses whose release will never be seen, without making a move of them. */
  letGo(): void {
    const steps = this.#steps;
    for (const [release, presses] of RELEASES) {
      const index = steps.findLastIndex(([, kind]) => kind === release || presses.includes(kind));
      if (index < 0 || steps[index][1] === release) continue;
      const [timeMs, , px, py] = steps[index];
      const [lastMs, , lastX, lastY] = steps[steps.length - 1];
      // The right button has acted on its press. The others would act on their release.
      if (release === 'rr') steps.push([lastMs, release, lastX, lastY]);
      else steps[index] = [timeMs, 'mv', px, py];
    }
  }

  /** The track up to `timeMs`, or nothing if no move was made with a pointer. */
  track(timeMs: number): PointerTrack | undefined {
    if (!this.#wasUsed) return undefined;
    const steps = [...this.#steps];
    const [lastMs, , px, py] = steps[steps.length - 1];
    // A replay lasts until its last event.
    if (lastMs < timeMs) steps.push([timeMs, 'mv', px, py]);
    return { cellSize: CELL_SIZE, questionMarks: false, steps };
  }

  #addGesture({ action, timeMs, ...cell }: Move): void {
    const pixel = this.#pixelIn(cell);
    for (const kind of ['mv', ...MOUSE_GESTURES[BUTTON_OF_ACTION[action]]] as const)
      this.#steps.push([timeMs, kind, ...pixel]);
  }

  #isOver(cell: Cell | undefined): boolean {
    if (!this.#pixel) return false;
    const [x, y] = this.#pixel.map((pixel) => Math.floor(pixel / CELL_SIZE));
    const { width, height } = this.#game.view;
    return cell ? sameCell(cell, { x, y }) : x < 0 || y < 0 || x >= width || y >= height;
  }

  /** Where the pointer is, if that is in the cell that was played, and otherwise the cell's middle. */
  #pixelIn(cell: Cell | undefined): readonly [px: number, py: number] {
    if (this.#pixel && this.#isOver(cell)) return this.#pixel;
    const { x, y } = cell ?? { x: -1, y: -1 };
    return [(x + 0.5) * CELL_SIZE, (y + 0.5) * CELL_SIZE];
  }
}
