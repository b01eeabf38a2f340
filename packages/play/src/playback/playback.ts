import {
  boardAfter,
  systemClock,
  type Board,
  type Clock,
  type GameRecord,
  type JudgedMove,
  type Review,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import {
  lookOf,
  marked,
  markFinder,
  type CellLook,
  type CellMark,
  type Ending,
  type Scene,
} from '../board/scene.ts';
import { describeRecordedMove } from './captions.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const FRAME_MS = 33;

/** A place on the board in cells, fractions included; it may lie off the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A game to step or run through. Stopped, it shows the board before a move, with that move marked. */
export class Playback implements Scene {
  readonly record: GameRecord;
  readonly width: number;
  readonly height: number;
  readonly #onChange: () => void;
  readonly #clock: Clock;
  #review: Review | undefined;
  #judged = new Map<number, JudgedMove>();
  #board: Board;
  #ending: Ending | undefined;
  #findMark = markFinder([]);
  #moveCount = 0;
  #timeMs = 0;
  #speed = SPEEDS.indexOf(1);
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(record: GameRecord, onChange: () => void, clock: Clock = systemClock) {
    this.record = record;
    this.width = record.width;
    this.height = record.height;
    this.#onChange = onChange;
    this.#clock = clock;
    this.#board = boardAfter(record, 0);
    this.#markNextMove();
  }

  /** How many moves have been made. */
  get moveCount(): number {
    return this.#moveCount;
  }

  get timeMs(): number {
    return this.#timeMs;
  }

  get minesLeft(): number {
    return this.#ending?.won ? 0 : this.#board.view.minesLeft;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  get speed(): number {
    return SPEEDS[this.#speed];
  }

  get review(): Review | undefined {
    return this.#review;
  }

  /** The verdict on the move that comes next, if that is an open or a chord. */
  get judged(): JudgedMove | undefined {
    return this.#judged.get(this.#moveCount);
  }

  /** The move that comes next and its verdict, in words. */
  get caption(): Message {
    const wrongFlag = this.#review?.wrongFlags.find(({ index }) => index === this.#moveCount);
    const verdict = (this.judged ?? wrongFlag)?.messages.verdict;
    return describeRecordedMove(this.record, this.#moveCount, verdict);
  }

  lookAt(x: number, y: number): CellLook {
    return lookOf(this.#board.view, x, y, this.#ending);
  }

  markAt(x: number, y: number): CellMark | undefined {
    return this.#findMark(x, y);
  }

  oddsAt(): undefined {
    return undefined;
  }

  /** Where the mouse was over the last `spanMs`; without a pointer track, the cells played. */
  pointerPath(spanMs: number): Point[] {
    const { pointer, moves } = this.record;
    const isRecent = (timeMs: number): boolean =>
      timeMs <= this.#timeMs && timeMs >= this.#timeMs - spanMs;
    if (!pointer) {
      const made = moves.slice(0, this.#moveCount + Number(!this.playing));
      return made
        .filter((move) => isRecent(move.timeMs))
        .map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
    }
    const passed = pointer.steps.filter(([timeMs]) => timeMs <= this.#timeMs);
    // A resting mouse is still somewhere, so its last step always counts.
    return passed
      .filter(([timeMs], i) => isRecent(timeMs) || i === passed.length - 1)
      .map(([, , px, py]) => ({ x: px / pointer.cellSize, y: py / pointer.cellSize }));
  }

  setReview(review: Review): void {
    this.#review = review;
    this.#judged = new Map(review.moves.map((move) => [move.index, move]));
    this.#show(this.#moveCount, this.#timeMs);
  }

  /** Stops, and shows the board after this many moves. */
  seekMove(moveCount: number): void {
    const { moves, timeMs } = this.record;
    const count = Math.max(0, Math.min(moves.length, moveCount));
    this.pause();
    this.#show(count, moves.at(count)?.timeMs ?? timeMs);
  }

  seekTime(timeMs: number): void {
    const { moves } = this.record;
    const time = Math.max(0, Math.min(this.record.timeMs, timeMs));
    const next = moves.findIndex((move) => move.timeMs > time);
    this.#show(next < 0 ? moves.length : next, time);
  }

  step(moves: number): void {
    this.seekMove(this.#moveCount + moves);
  }

  /** Goes to the next or the previous guess, mistake or wrong flag, if there is one. */
  seekNotable(direction: 1 | -1): void {
    const { moves = [], wrongFlags = [] } = this.#review ?? {};
    const notable = [...moves.filter((move) => move.verdict !== 'certain'), ...wrongFlags];
    notable.sort((a, b) => a.index - b.index);
    const found =
      direction > 0
        ? notable.find(({ index }) => index > this.#moveCount)
        : notable.findLast(({ index }) => index < this.#moveCount);
    if (found) this.seekMove(found.index);
  }

  /** Goes to the move that the review's summary is about, or else to the fatal move or the end. */
  seekTurningPoint(): void {
    const { moves, outcome } = this.record;
    this.seekMove(this.#review?.turningPoint ?? moves.length - Number(outcome === 'lost'));
  }

  togglePlay(): void {
    if (this.playing) return this.pause();
    if (this.#moveCount === this.record.moves.length) this.seekMove(0);
    let last = this.#clock();
    this.#timer = setInterval(() => {
      const now = this.#clock();
      this.seekTime(this.#timeMs + (now - last) * this.speed);
      last = now;
      if (this.#timeMs >= this.record.timeMs) this.pause();
    }, FRAME_MS);
    this.#show(this.#moveCount, this.#timeMs);
  }

  /** Call it before letting go of a Playback, to stop its timer. */
  pause(): void {
    if (!this.playing) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#show(this.#moveCount, this.#timeMs);
  }

  changeSpeed(steps: number): void {
    this.#speed = Math.max(0, Math.min(SPEEDS.length - 1, this.#speed + steps));
    this.#onChange();
  }

  #show(moveCount: number, timeMs: number): void {
    if (moveCount !== this.#moveCount) {
      const { outcome, grid, exploded } = (this.#board = boardAfter(this.record, moveCount));
      this.#ending =
        grid && outcome !== 'unfinished' ? { won: outcome === 'won', grid, exploded } : undefined;
    }
    this.#moveCount = moveCount;
    this.#timeMs = timeMs;
    this.#markNextMove();
    this.#onChange();
  }

  #markNextMove(): void {
    const move = this.playing ? undefined : this.record.moves.at(this.#moveCount);
    const { better, because = [] } = this.judged ?? {};
    const marks = move && [
      ...marked(because, 'because'),
      ...marked(better ? [better] : [], 'suggested'),
      ...marked([[move.x, move.y]], 'move'),
    ];
    this.#findMark = markFinder(marks ?? []);
  }
}
