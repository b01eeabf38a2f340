import { MinesweeperError } from '@minesweeper/core';
import { ProcessTable } from '../program/process-table.ts';
import { Ledger } from '../run/ledger.ts';
import { MoveLog } from '../run/move-log.ts';
import type { RescueTask, SeatTask, Setback } from '../run/task.ts';
import { Referee, type SaveGame } from './referee.ts';

export interface ArenaTasks {
  readonly playSeat: (task: SeatTask) => Promise<Setback | undefined>;
  readonly rescueGame: (task: RescueTask) => Promise<Setback | undefined>;
  readonly dismissPrograms: () => Promise<void>;
}

/** What a worker thread of the arena exports. */
export function arenaTasks(save: SaveGame): ArenaTasks {
  let referee: Referee | undefined;
  return {
    playSeat({ settings, seat, ledger, processes, moves }) {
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

function asFailure(error: unknown): Setback {
  if (error instanceof MinesweeperError)
    return { kind: 'failure', code: error.code, reason: error.reason };
  throw error;
}
