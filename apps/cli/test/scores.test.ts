import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from '@minesweeper/formats/write';
import { jsonLines, repositoryRoot, runCommand, scratchFolder } from '@minesweeper/testing';
import Libsql from 'libsql';
import { expect, it } from 'vitest';
import { AWKWARD_NAMES, game, playedGame } from '../../../packages/storage/test/games.ts';

const records = [
  ...AWKWARD_NAMES.map((player, n) => game(n, { player, timeMs: 1000 + n })),
  game(10, { outcome: 'lost' }),
];
const history = records.map((record) => `${JSON.stringify(record)}\n`).join('');

function user() {
  const [home, cwd] = [scratchFolder(), scratchFolder()];
  const scores = (args: string[], input?: string) =>
    runCommand(['scores', ...args], { home, cwd, input });
  return { home, cwd, scores };
}

it('has nothing to show at first', () => {
  const { home, scores } = user();
  expect(scores([])).toEqual({ status: 0, stdout: 'No games yet.\n', stderr: '' });
  expect(JSON.parse(scores(['--json']).stdout)).toMatchObject({ played: 0, won: 0, tables: [] });
  expect(readdirSync(home)).toEqual([]);
});

it('shows a history as text and JSON, and moves it to another folder', () => {
  const [one, other] = [user(), user()];
  expect(one.scores(['import', '-'], history).stdout).toBe('Imported 7 games.\n');
  const text = one.scores([]).stdout;
  expect(text).toMatch(/^Statistics of Player\n1 game, 0 won \(0%\)\.\n/);
  expect(text).toContain('{red-fg}');
  expect(text).not.toContain('\x1b');
  expect(one.scores(['games']).stdout.split('\n')[1]).toMatch(/lost +5.00 s +Player +game-10$/);

  const json = one.scores(['--json']).stdout;
  const entries = records
    .slice(0, -1)
    .map(({ player, timeMs, date }) => ({ name: player?.normalize(), timeMs, clicks: 3, date }));
  const table = { board: '2x2/1', rules: { firstMove: 'safe', cascade: true }, entries };
  expect(JSON.parse(json)).toMatchObject({
    played: 7,
    won: 6,
    tables: ['time', 'clicks'].map((by) => ({ ...table, by })),
  });

  const file = join(one.cwd, 'all.jsonl');
  expect(one.scores(['export', 'all.jsonl']).stdout).toBe('Exported 7 games to all.jsonl.\n');
  expect(other.scores(['import', file, file])).toEqual({
    status: 0,
    stdout: 'Imported 7 games. 7 were in the history already.\n',
    stderr: '',
  });
  expect(other.scores(['--json']).stdout).toBe(json);

  one.scores(['export', 'all.CSV']);
  const csv = readFileSync(join(one.cwd, 'all.CSV'), 'utf8');
  expect(csv).toContain(`"'=HYPERLINK(""x"",""y"")"`);
  expect(csv).not.toContain('\x1b');
  expect(one.scores(['export', '--csv', '-']).stdout).toBe(csv);
});

it('imports a folder of replays, and reports the files that are none', () => {
  const { cwd, scores } = user();
  mkdirSync(join(cwd, 'replays', 'old'), { recursive: true });
  writeFileSync(join(cwd, 'replays', 'a.txt'), 'Not a replay.');
  writeFileSync(join(cwd, 'replays', 'old', 'b'), convert({ record: playedGame(1) }, 'evf').bytes);
  expect(scores(['import', 'replays'])).toEqual({
    status: 0,
    stdout: 'Imported 1 game. 1 other file was passed over.\n',
    stderr: expect.stringMatching(/^replays.a\.txt is not a replay/),
  });
  expect(scores(['import', join('replays', 'a.txt'), 'missing'])).toEqual({
    status: 1,
    stdout: 'Imported 0 games. 2 could not be read.\n',
    stderr: expect.stringMatching(
      /^error: replays.a\.txt: .*\nerror: missing: .*no such file.*\n$/,
    ),
  });
  expect(JSON.parse(scores(['--json']).stdout)).toMatchObject({ imported: 1, tables: [] });
});

it('follows links to folders, but not in a circle, and opens a name that is not UTF-8', () => {
  const { cwd, scores } = user();
  const elsewhere = scratchFolder();
  mkdirSync(join(cwd, 'replays'));
  symlinkSync(elsewhere, join(cwd, 'replays', 'link'), 'junction');
  symlinkSync(join(cwd, 'replays'), join(elsewhere, 'back'), 'junction');
  const name = Buffer.from('café', process.platform === 'linux' ? 'latin1' : 'utf8');
  writeFileSync(Buffer.concat([Buffer.from(`${elsewhere}/`), name]), history);
  expect(scores(['import', 'replays'])).toMatchObject({ status: 0, stdout: 'Imported 7 games.\n' });
});

it('replaces a backup only with one that has all of its games', () => {
  const { home, cwd, scores } = user();
  const backup = () => readFileSync(join(cwd, 'backup.jsonl'), 'utf8');
  scores(['import', '-'], history);
  writeFileSync(join(cwd, 'backup.jsonl'), history);
  expect(scores(['export', 'backup.jsonl']).status).toBe(0);
  expect(scores(['export', 'figures.csv']).status).toBe(0);
  const good = backup();

  const mistypedHome = runCommand(['scores', 'export', 'backup.jsonl'], { cwd });
  expect(mistypedHome).toMatchObject({ status: 1, stderr: expect.stringContaining('7 games') });
  new Libsql(join(home, 'minesweeper.db')).exec(
    `UPDATE games SET value = '{' WHERE key = 'game-10'`,
  );
  expect(scores(['export', 'backup.jsonl'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^warning: .*game-10 is damaged.*\nerror: .*holds 1 game that/),
  });
  expect(scores(['export', 'figures.csv']).status).toBe(1);
  expect(scores(['export', '--csv', 'backup.jsonl']).status).toBe(2);
  expect([backup(), readdirSync(cwd).sort()]).toEqual([good, ['backup.jsonl', 'figures.csv']]);

  expect(scores(['import', 'backup.jsonl']).stdout).toMatch(/^Imported 1 game\. 6 were/);
  expect(runCommand(['scores', 'export', 'backup.jsonl', '--force'], { cwd }).status).toBe(0);
});

it('never exports over a replay or the database, and names the cause of a failure', () => {
  const { home, cwd, scores } = user();
  scores(['import', '-'], history);
  writeFileSync(join(cwd, 'a.evf'), convert({ record: playedGame(1) }, 'evf').bytes);
  expect(scores(['export', 'a.evf']).stderr).toContain('--force');
  expect(scores(['export', join(home, 'minesweeper.db'), '--force']).status).toBe(2);
  expect(scores(['export', 'no/such.jsonl'])).toMatchObject({
    status: 1,
    stderr: 'error: Cannot write no/such.jsonl: there is no such file or folder.\n',
  });
});

it('gives the figures of version 1.0 for its data folder', () => {
  const { home, scores } = user();
  const fixtures = join(repositoryRoot, 'packages/storage/test/fixtures/1.0');
  cpSync(join(fixtures, 'home'), home, { recursive: true });
  const { played, won, streak, bestStreak, tables } = JSON.parse(
    readFileSync(join(fixtures, 'home-scores.json'), 'utf8'),
  );
  const { stdout, stderr } = scores(['--json']);
  expect(JSON.parse(stdout)).toMatchObject({ played, won, streak, bestStreak, tables });
  expect(stderr).toMatch(/^8 games were moved .*backup-1\.0\.\n$/);
});

it('sorts and filters the games, and charts the wins', () => {
  const { scores } = user();
  scores(['import', '-', '--name', 'Ann'], history + JSON.stringify(playedGame(20)));
  const ids = (...args: string[]) =>
    jsonLines(scores(['games', '--json', ...args]).stdout).map(({ id }) => id);
  expect(ids('--sort', 'timeMs', '--reverse', '--name', 'Ann')).toEqual(['game-20', 'game-10']);
  expect(ids('--preset', 'expert', '--style', 'flag', '--result', 'won')).toEqual(['game-20']);
  expect(ids('--board', '2x2/1', '--since', '2025-12-31', '--until', '2026-01-02')).toHaveLength(7);
  expect(scores(['games', '--until', '2025-12-30']).stdout).toBe('No game fits these filters.\n');
  expect(scores(['games', '--since', '2026-02-30']).status).toBe(2);
  expect(jsonLines(scores(['charts', '--json']).stdout)).toMatchObject([
    { name: 'Ann', board: '30x16/99', personalBests: [{ id: 'game-20' }] },
  ]);
});

it('renames, merges and deletes, but not without a yes', () => {
  const { scores } = user();
  const games = [game(0), game(1, { player: 'Ann' }), game(2, { player: 'Bo' }), game(3)];
  scores(['import', '-'], games.map((one) => JSON.stringify(one)).join('\n'));
  expect(scores(['rename', 'Player', 'Ann'], 'y\n')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Merge the 2 games of Player into those of Ann?'),
  });
  scores(['assign', 'last', 'Bo']);
  scores(['rename', 'Player', 'Ann', '--yes']);
  scores(['delete', 'game-1', '--yes']);
  expect(JSON.parse(scores(['--name', 'Bo', '--json']).stdout).played).toBe(2);
  scores(['delete-player', 'Bo', '--yes']);
  expect(jsonLines(scores(['players', '--json']).stdout)).toEqual([{ name: 'Ann', games: 1 }]);
});
