import type { GameOptions, GameRecord, Grid } from '@minesweeper/core';
import { givenBoard } from './game/boards.ts';
import { freePlay } from './modes/free.ts';
import type { Session } from './session/session.ts';

/** A Seat's `play`, for a front end that has a Session. It rejects if `signal` aborts first. */
export function playOn(
  session: Session,
  grid: Grid,
  { rules, signal }: Pick<GameOptions, 'rules' | 'signal'> = {},
): Promise<{ won: boolean; record: GameRecord }> {
  const mode = freePlay(givenBoard({ grid }, 'board', { choice: rules }));
  const before = session.state.gameNumber;
  void session.dispatch({ type: 'enter', mode });
  void session.dispatch({ type: 'answer', yes: true });
  return new Promise((resolve, reject) => {
    const stop = session.subscribe(({ gameNumber, ending }) => {
      if (gameNumber === before || !ending?.record) return;
      stop();
      resolve({ won: ending.won, record: ending.record });
    });
    signal?.addEventListener('abort', () => {
      stop();
      reject(signal.reason);
    });
  });
}
