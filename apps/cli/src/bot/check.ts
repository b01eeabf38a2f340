import { DEFAULT_SEED, WHOLE, type Entrant, type Match, type Standing } from '@minesweeper/arena';
import { LEVELS, reasonOf, type CellPair } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { playAgain } from '@minesweeper/messages/arena';
import * as text from '@minesweeper/messages/bot-commands';
import { playMatch } from '../arena/play-match.ts';
import { replayCommand } from '../arena/replay-command.ts';
import { shown } from '../arena/wording.ts';
import { EXIT } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';

type Level = 'passed' | 'warning' | 'failed';

interface Trial {
  readonly boards: Pick<Match, 'spec' | 'rules' | 'games' | 'layout'>;
  readonly fails: (values: { reason: Message }) => Message;
  readonly judge: (standing: Standing) => readonly [Level, Message];
}

const USUAL = { firstMove: 'safe', cascade: true } as const;

/** Every cell but the start is a mine, so a bot wins just when it begins there. */
const START: CellPair = [3, 1];
const AROUND_START = Array.from({ length: 20 }, (_, i): CellPair => [
  i % 5,
  Math.floor(i / 5),
]).filter(([x, y]) => x !== START[0] || y !== START[1]);

const TRIALS: readonly Trial[] = [
  {
    boards: { spec: LEVELS.beginner, rules: USUAL, games: 20 },
    fails: text.failsBeginner,
    judge: ({ games, wins }) =>
      wins > 0
        ? ['passed', text.playsBeginner({ count: games, wins })]
        : ['warning', text.neverWins()],
  },
  {
    boards: { spec: { width: 14, height: 6, mines: 8 }, rules: USUAL, games: 6 },
    fails: text.failsOblong,
    judge: () => ['passed', text.playsOblong()],
  },
  {
    boards: {
      spec: { width: 6, height: 6, mines: 3 },
      rules: { ...USUAL, cascade: false },
      games: 4,
    },
    fails: text.failsWithoutCascade,
    judge: () => ['passed', text.playsWithoutCascade()],
  },
  {
    boards: {
      spec: { width: 5, height: 4, mines: AROUND_START.length },
      rules: { ...USUAL, firstMove: 'any' },
      layout: { mines: AROUND_START, start: START },
      games: 3,
    },
    fails: text.failsAtStart,
    judge: ({ games, wins }) =>
      wins === games ? ['passed', text.beginsAtStart()] : ['warning', text.ignoresStart()],
  },
];

/** Plays a few games of each kind in the arena itself, and stops at the first fault. */
export async function checkBot(entrant: Entrant, timeoutMs: number): Promise<void> {
  for (const { boards, fails, judge } of TRIALS) {
    const match = { entrants: [entrant], ...boards, seed: DEFAULT_SEED, timeoutMs };
    const played = await playMatch(match, { threads: 1, shard: WHOLE, stopsAtFault: true }).catch(
      (error: unknown) => {
        if ((error as { code?: string }).code === 'bad-option') throw error;
        return reasonOf(error);
      },
    );
    if (!('standings' in played)) return refuse(entrant, played);
    if (played.wasInterrupted) return;
    const [standing] = played.standings;
    if (standing.firstFault) {
      const command = replayCommand(standing.match, 0, standing.firstFault.game);
      return refuse(entrant, fails(standing.firstFault), playAgain({ command }));
    }
    await say(...judge(standing));
  }
  await printLine(`\n${shown(text.ready({ bot: entrant.name }))}`);
}

async function refuse({ name }: Entrant, reason: Message, advice?: Message): Promise<void> {
  await say('failed', reason);
  await printLine(`\n${shown(text.notReady({ bot: name }))}`);
  if (advice) await printLine(shown(advice));
  process.exitCode = EXIT.failed;
}

function say(level: Level, finding: Message): Promise<void> {
  return printLine(`${shown(text.level({ level })).padEnd(8)} ${shown(finding)}`);
}
