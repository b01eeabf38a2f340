import { chooseBoard, MAX_GAME_SIDE, MinesweeperError, type Preset } from '@minesweeper/core';
import {
  checkDuelOptions,
  layoutPlan,
  type Coach,
  type DuelOptions,
  type Plan,
  type Store,
} from '@minesweeper/old-play';
import { openFileStore } from '@minesweeper/old-play/node';
import { choiceOf, givenLayout } from '../shell/board-options.ts';
import { threadCoach } from './thread-coach.ts';

import type { GameFlags } from './game-options.ts';
/** What the console game and the full-screen game both begin with. */
export interface GameSetup {
  readonly plan: Plan;
  /** Whether any flag said which boards to play. */
  readonly boardGiven: boolean;
  readonly resume: boolean;
  readonly name?: string;
  readonly duel?: DuelOptions;
  readonly store: Store;
  readonly coach: Coach;
  /** Stops the coach's thread, so that the process can end. */
  close(): void;
}

export async function gameSetupOf(flags: GameFlags, defaultPreset: Preset): Promise<GameSetup> {
  const { players, rounds, sameBoard, name } = flags;
  if (!players && (rounds !== undefined || sameBoard)) {
    throw new MinesweeperError(
      'bad-option',
      '--rounds and --same-board are for a duel: add --players NAME,NAME.',
    );
  }
  const duel = players && checkDuelOptions({ players, rounds, sameBoard });
  const given = [
    flags.seed,
    flags.board,
    flags.code,
    flags.daily,
    ...Object.values<unknown>({ ...choiceOf(flags) }),
  ];
  const coach = threadCoach();
  return {
    plan: await planOf(flags, defaultPreset),
    boardGiven: given.some((value) => value !== undefined),
    resume: flags.resume === true,
    name,
    duel,
    store: openFileStore(),
    coach,
    close: () => coach.close(),
  };
}

async function planOf(flags: GameFlags, defaultPreset: Preset): Promise<Plan> {
  if (flags.daily) return { kind: 'daily' };
  const choice = { ...choiceOf(flags), preset: flags.preset ?? defaultPreset };
  const layout = await givenLayout(flags);
  if (layout)
    return layoutPlan(layout, flags.code === undefined ? 'board' : 'code', {
      repeat: true,
      choice,
    });
  return { kind: 'random', ...chooseBoard(choice, MAX_GAME_SIDE), seed: flags.seed };
}
