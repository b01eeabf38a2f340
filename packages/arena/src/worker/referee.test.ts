import { Command, LEVELS, RandomGridGenerator, toPair, type GameRecord } from '@minesweeper/core';
import { expect, it } from 'vitest';
import type { Match } from '../match.ts';
import { MoveLog } from '../run/move-log.ts';
import { Referee } from './referee.ts';

it('saves the game of a thread that was ended, from the log of its moves', async () => {
  const match: Match = {
    ...{ version: '', build: '', seed: 's', games: 7, spec: LEVELS.expert },
    entrants: [{ kind: 'bot', name: 'best' }],
    rules: { firstMove: 'safe', cascade: false },
  };
  const saved = new Map<string, GameRecord>();
  const referee = new Referee(
    { match, moduleScript: '', lostFolder: 'lost' },
    async (_, name, record) => void saved.set(name, record),
  );
  const log = MoveLog.create(match.spec);
  log.add(Command.open(2, 3), 0);
  log.add(Command.flag(9, 9), 40);

  await referee.rescue({ seat: 0, index: 6, moves: log.moves() });

  const grid = new RandomGridGenerator(match.spec, 's').gridAt(6, [{ x: 2, y: 3 }]);
  expect(saved.get('1-best-game-7')).toMatchObject({
    outcome: 'unfinished',
    mines: grid.mines().map(toPair),
    moves: [
      { action: 'open', x: 2, y: 3, timeMs: 0 },
      { action: 'flag', x: 9, y: 9, timeMs: 40 },
    ],
  });
});
