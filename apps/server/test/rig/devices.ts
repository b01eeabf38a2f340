import { english } from '@minesweeper/messages';
import type { SessionAction, SessionOptions, SessionState } from '@minesweeper/play';
import { OnlinePlayer, OnlineServer } from '@minesweeper/play/online';
import { expect, onTestFinished } from 'vitest';
import { openWindow } from '../../../../packages/play/test/window.ts';
import { eventually } from './players.ts';
import { startProxy } from './proxy.ts';
import { startServer, WALLED } from './servers.ts';

export const SPEC = WALLED.deal.spec;
export const SAFE = WALLED.safe.map(([x, y]) => ({ type: 'open', cell: { x, y } }) as const);

/** A Session whose player is signed in. Several on one store are several windows. */
export async function device(url: string, name: string, options: Partial<SessionOptions> = {}) {
  const window = await openWindow(options);
  const server = await OnlineServer.open(window.store, { server: url });
  const player = await OnlinePlayer.signIn(server, name);
  return Object.assign(window, {
    player,
    reaches: (phase: SessionState['phase']) =>
      eventually(() => expect(window.state.phase).toBe(phase)),
    headline: () => english(window.state.sheet?.headline ?? ''),
    choices: () => window.state.choices.map(({ id }) => id),
    choose: (id: string) =>
      window.do(window.state.choices.find((choice) => choice.id === id)!.action),
    code: () => new URL(window.state.sheet!.copy!).searchParams.get('race')!,
    table: () =>
      window.state.sheet!.table!.rows.map((row) => row.map(({ text }) => english(text)).join('|')),
  });
}

export type Device = Awaited<ReturnType<typeof device>>;

export const flag = (x: number, y: number): SessionAction => ({ type: 'flag', cell: { x, y } });
export const answered = (window: Device) =>
  eventually(() => expect(window.state.awaitsAnswer).toBe(false));

export function boardOf({ state: { scene } }: Pick<Device, 'state'>) {
  return Array.from({ length: scene.height }, (_, y) =>
    Array.from({ length: scene.width }, (_, x) => scene.lookAt(x, y)),
  );
}

/** Flags the first hidden cell, which is a move on any board and never ends it. */
export async function flagOne(window: Device): Promise<void> {
  const board = boardOf(window);
  const y = board.findIndex((row) => row.includes('hidden'));
  await window.do(flag(board[y].indexOf('hidden'), y));
  await answered(window);
}

export async function classroom(options: Partial<SessionOptions> = {}) {
  const server = await startServer({ timings: { graceMs: 600_000, presenceMs: 600_000 } });
  const link = await startProxy(server.url);
  onTestFinished(link.close);
  const ada = await device(link.url, 'Ada', options);
  const otherWindow = () => device(link.url, 'Ada', { ...options, store: ada.store });
  return { server, link, ada, otherWindow };
}
