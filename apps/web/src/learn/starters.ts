// The ways into lessons and puzzles from the game itself. Their code is downloaded when first needed.
import type { ModeStarter } from '@minesweeper/play';
import type * as Learn from '@minesweeper/play/learn';
import { loaded, type Client } from '../client/client.ts';

let device: Learn.Device = matchMedia('(pointer:coarse)').matches ? 'touch' : 'mouse';

/** Notes what the player last used, so that the tutorial names its controls. */
export function followDevice(): void {
  addEventListener(
    'pointerdown',
    ({ pointerType }) => (device = pointerType === 'mouse' ? 'mouse' : 'touch'),
    true,
  );
  addEventListener('keydown', () => (device = 'keys'), true);
}

export function linkTo(code: string): string {
  return `${location.origin}${location.pathname}?puzzle=${code}`;
}

export const lessonOptions: Learn.LessonOptions = { device: () => device, linkTo };

export function learning(start: (modes: typeof Learn) => ModeStarter): ModeStarter {
  return async (context) => start(await loaded(import('@minesweeper/play/learn')))(context);
}

export function webLesson(id: Learn.LessonId): ModeStarter {
  return learning(({ lesson }) => lesson(id, lessonOptions));
}

/** Any game in progress waits meanwhile. */
export function takeUp(client: Client, mode: ModeStarter): Promise<void> {
  return client.play({ type: 'enter', mode, keepSave: true });
}

export function openPuzzle(client: Client, code: string): Promise<void> {
  const first = code === 'daily' ? { daily: true } : { code };
  return takeUp(
    client,
    learning(({ puzzles }) => puzzles({ ...first, linkTo })),
  );
}
