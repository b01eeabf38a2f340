import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from '@minesweeper/formats/write';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, it } from 'vitest';
import { AWKWARD_NAMES, game, playedGame } from '../../../packages/play/test/storage/games.ts';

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
  expect(text).toContain('7 games, 6 won (86%).');
  expect(text).not.toContain('\x1b');
  expect(one.scores(['games']).stdout.split('\n')[1]).toMatch(/lost +5.00 s +game-10$/);

  const json = one.scores(['--json']).stdout;
  const entries = records
    .slice(0, -1)
    .map(({ player, timeMs, date }) => ({ name: player, timeMs, clicks: 3, date }));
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
  expect(scores(['import', 'replays', 'missing'])).toEqual({
    status: 1,
    stdout: 'Imported 1 game. 2 could not be read.\n',
    stderr: expect.stringMatching(
      /^error: replays.a\.txt: .*\nerror: missing: .*no such file.*\n$/,
    ),
  });
  expect(JSON.parse(scores(['--json']).stdout)).toMatchObject({ imported: 1, tables: [] });
});

it('warns of a damaged game, and exports the rest', () => {
  const { home, scores } = user();
  scores(['import', '-'], history);
  writeFileSync(join(home, 'games', 'game-10.json'), '{');
  expect(scores(['export', 'rest.jsonl'])).toEqual({
    status: 0,
    stdout: 'Exported 6 games to rest.jsonl.\n',
    stderr: expect.stringMatching(/^warning: Damaged .*game-10\.json\.\n$/),
  });
});

it('names the cause of a failed export, and keeps the file that was there', () => {
  const { home, cwd, scores } = user();
  expect(scores(['export', 'no/such.jsonl'])).toMatchObject({
    status: 1,
    stderr: 'error: Cannot write no/such.jsonl: there is no such file or folder.\n',
  });
  writeFileSync(join(cwd, 'backup.jsonl'), history);
  writeFileSync(join(home, 'games'), '');
  expect(scores(['export', 'backup.jsonl'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: Cannot use .*a file stands/),
  });
  expect(readdirSync(cwd)).toEqual(['backup.jsonl']);
  expect(readFileSync(join(cwd, 'backup.jsonl'), 'utf8')).toBe(history);
});
