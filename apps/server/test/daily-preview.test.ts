import { ranked } from '@minesweeper/play/online';
import { expect, test } from 'vitest';
import { removeGame } from '../src/players/removal.ts';
import { answered, device, SAFE, type Device } from './rig/devices.ts';
import { startServer } from './rig/servers.ts';

async function twoNames() {
  const { url, db } = await startServer({ timings: { keepMovesMs: 600_000 } });
  const ada = await device(url, 'Ada');
  const scout = await device(url, 'Scout', { store: ada.store });
  const table = async () => (await ada.player.api.leaderboard({ level: 'daily' })).entries;
  return { url, db, ada, scout, table, names: async () => (await table()).map(({ name }) => name) };
}

async function enter(window: Device, ...cells: string[]): Promise<void> {
  await window.do({ type: 'enter', mode: ranked(window.player, 'daily') }, ...cells);
  await answered(window);
}

async function win(window: Device): Promise<void> {
  await window.do('B2');
  await window.reaches('playing');
  await window.do(...SAFE);
  await window.reaches('won');
}

test('the daily board counts only for the first name that opens it on a device', async () => {
  const { url, db, ada, scout, table, names } = await twoNames();
  await enter(scout);
  await win(scout);
  await enter(ada);
  expect(ada.said()).toContain('this game stays off the leaderboard');
  await win(ada);
  expect(await names()).toEqual(['Scout']);
  await removeGame(db, (await table())[0].game);
  const elsewhere = await device(url, 'Bob');
  await enter(elsewhere);
  await win(elsewhere);
  expect(await names()).toEqual(['Bob']);
});

test('it is no way round that to be dealt the board first, or to delete the scout', async () => {
  const { db, ada, scout, names } = await twoNames();
  await enter(ada);
  await enter(scout, 'B2');
  await scout.player.delete();
  const { day, due_at } = await db
    .selectFrom('games')
    .select(['day', 'due_at'])
    .where('player_id', 'is', null)
    .executeTakeFirstOrThrow();
  expect(due_at).toBe(Date.parse(day!) + 86_400_000 + 600_000);
  await win(ada);
  expect(await names()).toEqual([]);
});

test('a name that opened nothing spoils nothing', async () => {
  const { ada, scout, names } = await twoNames();
  await enter(scout);
  await enter(ada);
  await win(ada);
  expect(await names()).toEqual(['Ada']);
});
