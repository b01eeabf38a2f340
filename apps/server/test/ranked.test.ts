import {
  Command,
  Grid,
  RandomGridGenerator,
  cellsToKeepClear,
  type CellPair,
} from '@minesweeper/core';
import { parseRecord } from '@minesweeper/formats/record';
import { ServerApi } from '@minesweeper/protocol/client';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import type { Database } from '../src/database/tables.ts';
import { removeGame } from '../src/players/removal.ts';
import {
  blunder,
  connect,
  open,
  over,
  refused,
  runningRace,
  signUp,
  startRanked,
  type TestPlayer,
} from './rig/players.ts';
import { startServer, WALLED } from './rig/servers.ts';

/** Wins a Beginner game by looking in the database, in exactly `clicks` clicks and at least `waitMs`. */
async function win(db: Database, player: TestPlayer, clicks: number, waitMs = 0): Promise<string> {
  const game = await beginnerWith(db, player, [0, 1, 2, 3, 4, 5, 6, 7, 9, 17]);
  await open(game, [4, 8]);
  await new Promise((resolve) => setTimeout(resolve, waitMs));
  await open(game, ...Array<CellPair>(clicks - 2).fill([4, 8]), [8, 0]);
  expect(game.end?.state).toBe('won');
  return game.id;
}

async function beginnerWith(db: Database, player: TestPlayer, source: number[]) {
  const game = await startRanked(player, 'beginner');
  const row = await db
    .selectFrom('games')
    .select('deal')
    .where('id', '=', game.id)
    .executeTakeFirstOrThrow();
  const { spec } = JSON.parse(row.deal!);
  const deal = { spec, rules: { firstMove: 'any', cascade: true }, source };
  await db
    .updateTable('games')
    .set({ deal: JSON.stringify(deal) })
    .where('id', '=', game.id)
    .execute();
  await player.connection.ask('game:attach', { game: game.id });
  return game;
}

test('a board that one click clears enters no table, also when the tables are counted again', async () => {
  const { url, db } = await startServer();
  const ada = await signUp(url, 'Ada');
  const table = async () => (await ada.api.leaderboard({ level: 'beginner' })).entries;
  const real = await win(db, ada, 2);
  const lucky = await beginnerWith(db, ada, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  await open(lucky, [4, 8]);
  expect([lucky.end?.state, await table()]).toMatchObject(['won', [{ game: real }]]);
  await removeGame(db, real);
  expect(await table()).toEqual([]);
});

test('a ranked game is dealt from a secret seed at the first open, and can be taken up again', async () => {
  const { url, db } = await startServer();
  const ada = await signUp(url, 'Ada');
  const game = await startRanked(ada, 'expert');
  game.send(Command.flag(0, 0));
  await open(game, [10, 8]);
  const again = await startRanked(ada, 'expert');
  expect([again.id, again.view.toPosition()]).toEqual([game.id, game.view.toPosition()]);
  await expect(ada.api.game(game.id)).rejects.toMatchObject(refused('not-yet'));

  const { deal } = await db.selectFrom('games').select('deal').executeTakeFirstOrThrow();
  const { spec, source } = JSON.parse(deal!);
  await blunder(again);
  const grid: Grid = new RandomGridGenerator(spec, source).next(
    cellsToKeepClear(spec, 'opening', { x: 10, y: 8 }),
  );
  const record = parseRecord(await ada.api.game(game.id));
  expect(record).toMatchObject({ outcome: 'lost', mines: grid.mines().map(({ x, y }) => [x, y]) });
  expect((await startRanked(ada, 'expert')).id).not.toBe(game.id);
  expect((await ada.api.leaderboard({ level: 'expert' })).entries).toEqual([]);
});

test('leaderboards list each player’s best, and the operator can remove a game or a player', async () => {
  const { url, db, data } = await startServer();
  const [ada, bob, deep] = [
    await signUp(url, 'Ada'),
    await signUp(url, 'Bob'),
    await signUp(url, 'Deep', { bot: true }),
  ];
  const [few, many, bobs] = [
    await win(db, ada, 2, 100),
    await win(db, ada, 6),
    await win(db, bob, 4, 50),
  ];
  await win(db, deep, 2);
  await open(await startRanked(bob, 'daily'), [1, 1], ...WALLED.safe);
  const table = async (query = {}) =>
    (await bob.api.leaderboard({ level: 'beginner', ...query })).entries;
  const timeOf = async (id: string) => parseRecord(await bob.api.game(id)).timeMs;
  const adasBest = Math.min(await timeOf(few), await timeOf(many));

  for (const period of ['today', 'month', 'all']) {
    expect(
      (await table({ period, by: 'clicks' })).map(({ name, clicks, game }) => [name, clicks, game]),
    ).toEqual([
      ['Ada', 2, few],
      ['Bob', 4, bobs],
    ]);
    expect((await table({ period })).map(({ timeMs }) => timeMs)).toEqual(
      [adasBest, await timeOf(bobs)].sort((a, b) => a - b),
    );
  }
  expect((await table({ bots: true })).map(({ name }) => name)).toEqual(['Deep']);
  expect((await table({ level: 'daily' })).map(({ name }) => name)).toEqual(['Bob']);
  expect(await table({ level: 'daily', day: '2020-01-01' })).toEqual([]);
  expect(await table({ level: 'intermediate' })).toEqual([]);

  expect(runCommand(['serve', 'remove-game', few, '--data', data])).toMatchObject({ status: 0 });
  expect((await table({ by: 'clicks' })).map(({ game }) => game)).toEqual([bobs, many]);
  await expect(bob.api.game(few)).rejects.toMatchObject(refused('no-game'));
  expect(runCommand(['serve', '--data', data, 'remove-player', 'ada']).stdout).toBe(
    'Removed Ada and their games.\n',
  );
  expect((await table()).map(({ name }) => name)).toEqual(['Bob']);
  await expect(startRanked(ada, 'expert')).rejects.toMatchObject(refused('unknown-player'));
  expect(runCommand(['serve', 'remove-player', 'Ada', '--data', data])).toMatchObject({
    status: 1,
  });
});

test('a code moves a player to another device, and their games come as a history file', async () => {
  const { url, db } = await startServer();
  const ada = await signUp(url, 'Ada');
  const id = await win(db, ada, 2);
  const api = new ServerApi(url);
  const [transfer, recovery] = [
    await ada.api.issueCode('transfer'),
    await ada.api.issueCode('recovery'),
  ];
  const moved = await api.redeem(transfer.code.toLowerCase());
  expect(moved.name).toBe('Ada');
  await expect(api.redeem(transfer.code)).rejects.toMatchObject(refused('bad-code'));
  await expect(api.redeem(ada.token)).rejects.toMatchObject(refused('bad-code'));
  for (let i = 0; i < 2; i++) expect((await api.redeem(recovery.code)).name).toBe('Ada');
  const late = await ada.api.issueCode('transfer');
  await db
    .updateTable('secrets')
    .set({ expires_at: Date.now() - 1 })
    .where('kind', '=', 'transfer')
    .execute();
  await expect(api.redeem(late.code)).rejects.toMatchObject(refused('bad-code'));

  const history = await new ServerApi(url, moved.token).history();
  const home = scratchFolder();
  expect(runCommand(['scores', 'import', '-'], { input: history, home }).status).toBe(0);
  expect(runCommand(['scores', 'games', '--json'], { home }).stdout).toContain(id);
});

test('a player who deletes themselves mid-race leaves no name or game, and the race ends', async () => {
  const { url, db } = await startServer();
  const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
  const ranked = await win(db, ada, 2);
  const { races, games } = await runningRace([ada, bob]);
  await ada.api.deleteMe();
  await open(games[1], ...WALLED.safe);
  expect((await over(races[1])).standings.map(({ name }) => name)).toEqual(['Bob', '']);
  for (const id of [ranked, games[0].id])
    await expect(bob.api.game(id)).rejects.toMatchObject(refused('no-game'));
  await expect(connect(url, ada)).rejects.toMatchObject(refused('unknown-player'));
  expect((await signUp(url, 'Ada')).name).toBe('Ada');
});
