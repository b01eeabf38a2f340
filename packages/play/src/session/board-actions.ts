// The actions that work on the board: moves, the mouse and the cursor.
import { Command, isOnBoard, sameCell, type Cell, type MouseKind } from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import { clampedTo, movedCursor, nextUnsolved, type CursorMove } from '../board/cursor.ts';
import { describeCell } from '../board/describe.ts';
import { phaseOf, sceneOf } from './build-state.ts';
import { mayPause } from './interruptions.ts';
import { isPress } from './mouse.ts';
import type { Parts } from './parts.ts';

/** Makes the move that `choose` picks for the cell, or for the cursor if there is no cell. */
export async function moveAt(
  parts: Parts,
  cell: Cell | undefined,
  choose: (x: number, y: number, state: unknown) => Command,
): Promise<void> {
  const { host, cursor } = parts.games.current;
  const { x, y } = cell ?? cursor;
  if (!isOnBoard(host.view, x, y) || !takesMoves(parts)) return;
  placeCursor(parts, { x, y });
  await send(parts, choose(x, y, host.view.cellAt(x, y)));
}

export async function mouseEvent(
  parts: Parts,
  kind: MouseKind,
  over: Cell | undefined,
): Promise<void> {
  const { host, mouse } = parts.games.current;
  if (isPress(kind) ? !takesMoves(parts) : host.ending) return;
  const cell = over && isOnBoard(host.view, over.x, over.y) ? over : undefined;
  if (cell && isPress(kind)) placeCursor(parts, cell);
  const command = mouse.handle(kind, cell, host);
  if (command) await send(parts, command);
}

export function placeCursor({ games: { current } }: Parts, to: CursorMove | Cell): void {
  const { view } = current.host;
  const cursor =
    typeof to === 'string' ? movedCursor(view, current.cursor, to) : clampedTo(view, to);
  if (!sameCell(cursor, current.cursor)) current.cursor = cursor;
}

export function jumpToUnsolved(parts: Parts): void {
  const { notices } = parts.services;
  const { current } = parts.games;
  const cell = phaseOf(current) === 'playing' && nextUnsolved(current.host.view, current.cursor);
  if (!cell) return notices.replace(text.noUnsolvedNumber());
  placeCursor(parts, cell);
  notices.announce(describeCell(sceneOf(parts), cell.x, cell.y));
}

export function pause({ games: { current }, services, interruptions }: Parts): void {
  interruptions.stayPaused();
  current.mouse.release(current.host);
  if (current.host.paused || !mayPause(current)) return;
  current.host.setPaused?.(true);
  services.notices.replace(text.paused());
}

export function resume({ games: { current }, services, interruptions }: Parts): void {
  if (!current.host.paused || interruptions.blockMoves) return;
  current.host.setPaused?.(false);
  services.notices.remove();
}

/** A move on a paused board only uncovers it, since the player could not see what it would hit. */
function takesMoves(parts: Parts): boolean {
  const { current } = parts.games;
  const phase = phaseOf(current);
  resume(parts);
  return (
    (phase === 'ready' || phase === 'playing') && !current.bot && !parts.interruptions.blockMoves
  );
}

async function send({ games, services }: Parts, command: Command): Promise<void> {
  const { current } = games;
  const { action, x, y } = command;
  const refusal = current.mode.refuses({ type: 'move', action, cell: { x, y } });
  if (refusal) {
    current.host.pointer?.refused();
    return services.notices.replace(refusal, 'hint');
  }
  await current.host.send(command);
  if (current.host.ending && current.mode.goesOnAtOnce?.()) await games.nextGame();
}
