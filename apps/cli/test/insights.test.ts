import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '@minesweeper/formats/record';
import { convert } from '@minesweeper/formats/write';
import { jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';
import { simulatedGame } from '../../../packages/coach/test/simulated-player.ts';

const SPEC = { width: 10, height: 10, mines: 16 };
const gamesOf = (player, count, habits) =>
  Array.from({ length: count }, (_, index) => ({
    ...simulatedGame(SPEC, player, index, habits),
    player,
  }));
const GAMES = [
  ...gamesOf('Ada', 22, { carelessness: 60 }),
  ...gamesOf('Bo', 3, {}),
  ...gamesOf('best', 2, {}).map((game) => ({ ...game, assists: ['bot'] })),
];
const WON = GAMES.filter(({ outcome }) => outcome === 'won').length;

function folderOfGames() {
  const folder = join(scratchFolder(), 'my games');
  mkdirSync(folder);
  for (const game of GAMES) writeFileSync(join(folder, `${game.id}.json`), writeRecord(game));
  return folder;
}

describe('insights', () => {
  it('gives the same from files as from the stored games', () => {
    const [folder, home] = [folderOfGames(), scratchFolder()];
    const ask = (...args) =>
      jsonLines(runCommand(['insights', '--json', ...args], { home }).stdout);
    expect(ask()).toMatchObject([{ games: 0, won: 0, losses: { luck: 0, error: 0 }, advice: [] }]);
    runCommand(['scores', 'import', folder], { home });
    writeFileSync(join(folder, 'z-copy.evf'), convert({ record: GAMES[0] }, 'evf').bytes);
    const [{ advice, ...figures }] = ask(folder, folder, '--name', 'Ada');
    expect(figures.games).toBe(22);
    expect(advice).toMatchObject([{ kind: 'errors', text: expect.stringContaining('provable') }]);
    expect(ask('--name', 'Ada')).toMatchObject([
      { ...figures, advice: [{ text: advice[0].text }] },
    ]);
    expect(ask()).toMatchObject([{ games: 25, leftOut: 2 }]);
    for (const command of [['insights'], ['insights', folder], ['scores', 'games']]) {
      expect(runCommand([...command, '--name', 'bo'], { home }).stderr).toBe(
        'No game has the name "bo". The games are by "Bo", "Ada", "best".\n',
      );
    }
  });

  it('prints advice with its position, names a bad file, and goes on', () => {
    const folder = folderOfGames();
    writeFileSync(join(folder, 'notes.avf'), 'buy milk');
    const { status, stdout, stderr } = runCommand(['insights', folder]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('notes.avf')]);
    expect(stdout).toMatch(/^25 games: .* 2 more games were left out/);
    expect(stdout).toMatch(
      /1\. Open only what the numbers prove[^]*Mines left 16[^]*review ['"].*my games/,
    );
    expect(stdout).toMatch(/Patterns\nPattern +Met +Missed[^]*ZiNi/);
  });

  it('refuses a folder with no game in it', () => {
    expect(runCommand(['insights', scratchFolder()])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('No game was found'),
    });
  });
});

describe('review of a folder', () => {
  it('gives a line for each game, a bot’s too, and their sums', () => {
    const folder = folderOfGames();
    const lines = jsonLines(runCommand(['review', folder, '--json']).stdout);
    const { totals } = lines.pop();
    const errors = lines.filter(({ summary }) => summary.startsWith('Lost to an error')).length;
    expect(lines).toHaveLength(27);
    expect(totals).toMatchObject({
      games: 27,
      won: WON,
      losses: { error: errors, luck: 27 - WON - errors },
    });
    expect(runCommand(['review', folder]).stdout).toContain(`\n\n27 games: ${WON} won, `);
    expect(runCommand(['review', folder, '--try', '2']).status).toBe(2);
  });
});
