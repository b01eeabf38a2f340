// Other programs' replays hold mouse events, but a game may have been played by keyboard, or with
// gestures that they lack. Then events are made up that give the same moves, times and clicks.
import {
  BUTTON_OF_ACTION,
  gridOf,
  MOUSE_GESTURES,
  sameCell,
  type Cell,
  type Clicks,
  type GameRecord,
  type MouseKind,
  type PointerStep,
  type PointerTrack,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/writing';
import { badFile } from '../format.ts';
import { spellOutLeftChords } from './left-chords.ts';
import { playTrack, type Played } from './play.ts';
import { cellUnder, centrePixel, Track, USUAL_CELL_SIZE } from './track.ts';

/** What a format can say. */
export interface Dialect {
  readonly kinds: readonly MouseKind[];
  readonly questionMarks: boolean;
  /** Set if other programs take every cell to be of this size, whatever the file says. */
  readonly cellSize?: number;
}

export interface Events {
  readonly track: PointerTrack;
  readonly losses: readonly Message[];
}

const BUTTONS = Object.keys(MOUSE_GESTURES) as (keyof Clicks)[];
const OFF_BOARD: Cell = { x: -1, y: -1 };
const MAX_CELL_SIZE = 128;
/** Half of what 32 bits of milliseconds hold, leaving as much for the time before the first open. */
const MAX_TIME_MS = 2 ** 31 - 1;

/** The record's own pointer track if that plays the same game in this dialect, or a new one. */
export function eventsOf(record: GameRecord, dialect: Dialect): Events {
  if (record.timeMs > MAX_TIME_MS) throw badFile(text.tooLong());
  const grid = gridOf(record);
  const own = record.pointer && translate(record.pointer, dialect);
  // A record does not say whether a left click chorded, so both ways are tried.
  for (const leftChords of [false, true]) {
    if (!own) break;
    const played = playTrack(grid, leftChords ? spellOutLeftChords(grid, own) : own);
    if (sameMoves(played, record) && sameClicks(played, record) && sameTimes(played, record)) {
      const lostMarks = record.pointer?.questionMarks && !own.questionMarks;
      return { track: played.pointer, losses: lostMarks ? [text.questionMarks()] : [] };
    }
  }

  const played = playTrack(grid, synthesise(record, own));
  if (!sameMoves(played, record)) {
    throw badFile(record.rules.cascade ? text.anotherGame() : text.anotherGameWithCascade());
  }
  const losses = [
    ...(own ? [text.presses()] : []),
    ...(sameClicks(played, record) ? [] : [text.clickCounts()]),
    ...(sameTimes(played, record) ? [] : [text.times()]),
  ];
  return { track: played.pointer, losses };
}

function translate(pointer: PointerTrack, dialect: Dialect): PointerTrack {
  const { kinds, questionMarks } = dialect;
  const fits = Number.isInteger(pointer.cellSize) && pointer.cellSize <= MAX_CELL_SIZE;
  const cellSize = dialect.cellSize ?? (fits ? pointer.cellSize : USUAL_CELL_SIZE);
  const pixel = (value: number): number =>
    Math.floor(clamp((value * cellSize) / pointer.cellSize, 999_999));
  const track = new Track();
  let isLeftHeld = false;
  for (const [timeMs, kind, px, py] of pointer.steps) {
    const standIns: Partial<Record<MouseKind, readonly MouseKind[]>> = {
      cc: [isLeftHeld ? 'rc' : 'lc'],
      pf: MOUSE_GESTURES.right,
    };
    for (const said of kinds.includes(kind) ? [kind] : (standIns[kind] ?? [])) {
      track.add(Math.round(clamp(timeMs, MAX_TIME_MS)), said, pixel(px), pixel(py));
    }
    if (kind === 'lc' || kind === 'sc' || kind === 'cc') isLeftHeld = true;
    if (kind === 'lr') isLeftHeld = false;
  }
  return { cellSize, questionMarks: questionMarks && pointer.questionMarks, steps: track.steps };
}

function synthesise(record: GameRecord, own: PointerTrack | undefined): PointerTrack {
  const { moves, outcome } = record;
  const cellSize = own?.cellSize ?? USUAL_CELL_SIZE;
  const track = new Track();
  const path = (own?.steps ?? [])
    .map(([timeMs, , px, py]): PointerStep => [timeMs, 'mv', px, py])
    .reverse();
  const followPath = (until: number): void => {
    while (path.length > 0 && path[path.length - 1][0] <= until) {
      track.add(...(path.pop() as PointerStep));
    }
  };
  const click = (button: keyof Clicks, cell: Cell, timeMs: number, times: number = 1): void => {
    if (times <= 0) return;
    // The click goes where the pointer is, if that is on the cell, so that the path does not jump.
    const [, , px, py] = track.steps.at(-1) ?? [];
    const isThere =
      px !== undefined && py !== undefined && sameCell(cellUnder(record, cellSize, px, py), cell);
    const pixel: [number, number] = isThere ? [px, py] : centrePixel(cell, cellSize);
    if (!isThere) track.add(timeMs, 'mv', ...pixel);
    for (let i = 0; i < times; i++) {
      for (const kind of MOUSE_GESTURES[button]) track.add(timeMs, kind, ...pixel);
    }
  };

  // A record counts wasted clicks but does not list them. They go right after the first open: on
  // that cell, and chords on a mine, which is sure to be covered. Failing that, off the board.
  const wasted = { ...record.clicks };
  for (const { action } of moves) wasted[BUTTON_OF_ACTION[action]]--;
  const first = moves.find(({ action }) => action === 'open');
  const goesOn = first && (first !== moves.at(-1) || outcome === 'unfinished');
  followPath(0);
  if (!goesOn) for (const button of BUTTONS) click(button, OFF_BOARD, 0, wasted[button]);

  for (const move of moves) {
    const timeMs = Math.round(move.timeMs);
    followPath(timeMs);
    click(BUTTON_OF_ACTION[move.action], move, timeMs);
    if (move !== first || !goesOn) continue;
    const [mine] = gridOf(record).mines();
    for (const button of BUTTONS) {
      click(button, button === 'double' ? mine : move, timeMs, wasted[button]);
    }
  }

  // An unfinished game lasts until its last event.
  const endMs = Math.round(record.timeMs);
  followPath(endMs);
  const last = track.steps.at(-1);
  if (last && last[0] < endMs) track.add(endMs, 'mv', last[2], last[3]);
  return { cellSize, questionMarks: false, steps: track.steps };
}

function sameMoves(played: Played, { moves, outcome }: GameRecord): boolean {
  return (
    played.outcome === outcome &&
    played.moves.length === moves.length &&
    played.moves.every(
      ({ action, x, y }, i) => action === moves[i].action && x === moves[i].x && y === moves[i].y,
    )
  );
}

function sameClicks(played: Played, record: GameRecord): boolean {
  return BUTTONS.every((button) => played.clicks[button] === record.clicks[button]);
}

function sameTimes(played: Played, { moves, timeMs }: GameRecord): boolean {
  return (
    played.timeMs === Math.round(timeMs) &&
    played.moves.every((move, i) => move.timeMs === Math.round(moves[i].timeMs))
  );
}

function clamp(value: number, most: number): number {
  return Math.max(-most, Math.min(value, most));
}
