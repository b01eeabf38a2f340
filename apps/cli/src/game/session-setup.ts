import { Worker } from 'node:worker_threads';
import { chooseBoard, MAX_GAME_SIDE, MinesweeperError, type Preset } from '@minesweeper/core';
import * as text from '@minesweeper/messages/console';
import {
  daily,
  duel,
  givenBoard,
  openBoard,
  WorkerCoach,
  type Boards,
  type SessionAction,
  type SessionOptions,
} from '@minesweeper/play';
import { openStore } from '../history/with-store.ts';
import { choiceOf, givenLayout } from '../shell/board-options.ts';
import type { GameFlags } from './game-options.ts';

/** What the console game and the full-screen game both begin with. */
export interface SessionSetup {
  readonly options: SessionOptions;
  /** To dispatch before the first board is shown. */
  readonly opening: readonly SessionAction[];
  /** Whether any flag said which boards to play. */
  readonly boardGiven: boolean;
  /** Stops the solver's thread and closes the Store, so that the process can end. */
  close(): Promise<void>;
}

export async function sessionSetupOf(
  flags: GameFlags,
  defaultPreset: Preset,
): Promise<SessionSetup> {
  if (!flags.players && (flags.rounds !== undefined || flags.sameBoard)) {
    throw new MinesweeperError('bad-option', text.needsPlayers());
  }
  const boards = await boardsOf(flags, defaultPreset);
  const opening = openingOf(flags, boards);
  const given = [
    flags.seed,
    flags.board,
    flags.code,
    flags.daily,
    ...Object.values<unknown>({ ...choiceOf(flags) }),
  ];
  const store = await openStore();
  const coach = threadCoach();
  return {
    options: { store, coach, boards, name: flags.name },
    opening,
    boardGiven: given.some((value) => value !== undefined),
    async close(): Promise<void> {
      coach.close();
      await store.close();
    },
  };
}

async function boardsOf(flags: GameFlags, defaultPreset: Preset): Promise<Boards> {
  const choice = { ...choiceOf(flags), preset: flags.preset ?? defaultPreset };
  const layout = await givenLayout(flags);
  if (!layout) return { kind: 'random', ...chooseBoard(choice, MAX_GAME_SIDE), seed: flags.seed };
  return givenBoard(layout, flags.code === undefined ? 'board' : 'code', { repeat: true, choice });
}

function openingOf(flags: GameFlags, boards: Boards): SessionAction[] {
  const { players, rounds, sameBoard } = flags;
  if (players) return [{ type: 'enter', mode: duel({ players, rounds, sameBoard }, boards) }];
  if (flags.daily) return [{ type: 'enter', mode: daily() }];
  const given: SessionAction[] =
    boards.kind === 'given' ? [{ type: 'enter', mode: openBoard(boards) }] : [];
  return flags.resume ? [...given, { type: 'restore' }] : given;
}

/** The solver on a worker thread, so that it never holds up the keyboard. */
function threadCoach(): WorkerCoach {
  return new WorkerCoach((onCrash) => {
    const worker = new Worker(new URL('solver-worker.js', import.meta.url)).on('error', onCrash);
    return {
      post: (data) => worker.postMessage(data),
      on: (listener) => void worker.on('message', listener),
      terminate: () => worker.terminate(),
    };
  });
}
