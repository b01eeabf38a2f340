import { MinesweeperError } from '@minesweeper/core';
import { calledExit } from '@minesweeper/messages/bot-faults';
import { isHandIn } from '../match.ts';
import { ProcessTable } from '../program/process-table.ts';
import { Ledger } from '../run/ledger.ts';
import { MoveLog } from '../run/move-log.ts';
import type { RescueTask, SeatTask, Setback } from '../run/task.ts';
import { divertOutputTo, logForBot } from './bot-log.ts';
import { Referee, type SaveGame } from './referee.ts';

export interface ArenaTasks {
  readonly playSeat: (task: SeatTask) => Promise<Setback | undefined>;
  readonly rescueGame: (task: RescueTask) => Promise<Setback | undefined>;
  readonly dismissPrograms: () => Promise<void>;
}

/** What a worker thread of the arena exports. Calling it takes over the thread's output and exit. */
export function arenaTasks(save: SaveGame): ArenaTasks {
  let referee: Referee | undefined;
  // A class's worth of debugging output would bury a contest's result.
  let isMuted = false;
  divertOutputTo((chunk) => isMuted || logForBot(chunk));
  refuseExit();
  return {
    playSeat({ settings, seat, ledger, processes, moves }) {
      isMuted = isHandIn(settings.match.entrants[seat]);
      referee ??= new Referee(settings, save);
      return referee
        .play(new Ledger(ledger), seat, new ProcessTable(processes), moves && new MoveLog(moves))
        .catch(asFailure);
    },
    rescueGame(task) {
      referee ??= new Referee(task.settings, save);
      return referee.rescue(task).then(() => undefined, asFailure);
    },
    async dismissPrograms() {
      await referee?.dismissPrograms();
    },
  };
}

function refuseExit(): void {
  const { exit } = process;
  // Node itself calls it to end the thread after an uncaught error, and aborts the process if it throws.
  process.on('uncaughtExceptionMonitor', () => (process.exit = exit));
  // The pool would not notice a thread that left quietly.
  process.exit = (): never => {
    throw new MinesweeperError('player-failed', calledExit());
  };
}

function asFailure(error: unknown): Setback {
  if (error instanceof MinesweeperError)
    return { kind: 'failure', code: error.code, reason: error.reason };
  throw error;
}
