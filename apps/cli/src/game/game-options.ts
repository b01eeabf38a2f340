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
import { Option, type Command } from 'commander';
import {
  addBoardOptions,
  choiceOf,
  countArgument,
  givenLayout,
  type BoardFlags,
} from '../shell/board-options.ts';
import { threadCoach } from './thread-coach.ts';

export interface GameFlags extends BoardFlags {
  readonly daily?: boolean;
  readonly resume?: boolean;
  readonly name?: string;
  readonly players?: string[];
  readonly rounds?: number;
  readonly sameBoard?: boolean;
}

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

const BOARD_FLAGS = [
  'preset',
  'size',
  'mines',
  'firstMove',
  'cascade',
  'seed',
  'guess',
  'grade',
  'board',
  'code',
];

export function addGameOptions(command: Command, defaultPreset: Preset): Command {
  return addBoardOptions(command, defaultPreset)
    .addOption(
      new Option('--daily', 'today’s no-guess board, the same for everyone').conflicts([
        ...BOARD_FLAGS,
        'players',
      ]),
    )
    .addOption(
      new Option('--resume', 'carry on with the newest unfinished game').conflicts([
        'players',
        'daily',
      ]),
    )
    .option('--name <name>', 'the name to keep scores under')
    .option('--players <name,name>', 'a duel between these two', (text: string) =>
      text.split(/[,，]/),
    )
    .option(
      '--rounds <count>',
      'how many rounds the duel has (default: 1)',
      countArgument('The number of rounds', 1),
    )
    .option('--same-board', 'both players of the duel get one board');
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
