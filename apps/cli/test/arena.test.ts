import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PlainStanding as Standing } from '@minesweeper/arena';
import { createBot } from '@minesweeper/bots';
import { Game, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';
import { parseRecord } from '@minesweeper/formats/record';
import {
  builtCommand,
  drawGrid,
  jsonLines,
  repositoryRoot,
  runCommand,
  scratchFolder,
} from '@minesweeper/testing';
import { describe, expect, it } from 'vitest';

function arena(words: string, ...more: string[]): Standing[] {
  const run = runCommand(['arena', ...words.split(' '), ...more, '--json'], {
    cwd: repositoryRoot,
  });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  return jsonLines<Standing>(run.stdout);
}

/** Whether each game is won, in a plain loop. */
async function outcomes(bot: string, games: number, seed: string): Promise<boolean[]> {
  const generator = new RandomGridGenerator(LEVELS.beginner, seed);
  const won: boolean[] = [];
  for (let game = 1; game <= games; game++) {
    const player = createBot(bot, { seed: `game ${game}` });
    won.push((await new Game(generator, player, { rules: { firstMove: 'safe' } }).play()).won);
  }
  return won;
}

const count = (flags: boolean[]) => flags.filter(Boolean).length;
const withoutTimes = (lines: Standing[]) =>
  lines.map((line) => ({ ...line, cpuMs: 0, cpuMsPerGame: 0 }));

describe('arena', () => {
  it('counts what a plain loop counts, and pairs the bots board by board', async () => {
    const [simple, best] = [await outcomes('simple', 150, 'x'), await outcomes('best', 150, 'x')];
    const lines = arena('--bot simple --bot best --games 150 --seed x --threads 2');
    expect(lines).toMatchObject([
      { bot: 'simple', games: 150, wins: count(simple), winRate: count(simple) / 150, faults: 0 },
      {
        bot: 'best',
        wins: count(best),
        gained: count(best.map((won, i) => won && !simple[i])),
        lost: count(best.map((won, i) => !won && simple[i])),
        difference: (count(best) - count(simple)) / 150,
      },
    ]);
    expect(lines[0].cpuMsPerGame).toBeGreaterThan(0);
  });

  it('gives one result for any threads and shards', () => {
    const words = '--bot simple --bot examples/counting-bot.js --games 101 --seed x';
    const files = [1, 2, 3].map((part) => {
      const file = join(scratchFolder(), 'shard.json');
      const lines = arena(`${words} --shard ${part}/3 --threads ${part}`);
      writeFileSync(file, lines.map((line) => JSON.stringify(line)).join('\n'));
      return file;
    });
    expect(withoutTimes(arena('merge', ...files))).toEqual(
      withoutTimes(arena(`${words} --threads 1`)),
    );
    expect(runCommand(['arena', 'merge', files[0], files[2]])).toEqual({
      status: 1,
      stdout: '',
      stderr: 'error: Cannot merge: "simple" is missing shard 2/3.\n',
    });
  });

  it('gets the same wins from a bot over the protocol', () => {
    const program = `"${process.execPath}" "${builtCommand}" bot best`;
    const [direct, remote] = arena('--games 60 --mines 14 --threads 1 --bot best --exec', program);
    expect(remote).toMatchObject({
      bot: program,
      wins: direct.wins,
      gained: 0,
      lost: 0,
      faults: 0,
    });
    expect(remote.cpuMsPerGame).toBeGreaterThan(0);
  });

  it('runs the two examples, which play alike', () => {
    const [script, python] = arena(
      '--games 60 --seed arena --threads 1 --bot examples/counting-bot.js --exec',
      'python3 examples/counting_bot.py',
    );
    expect(script.wins).toBeGreaterThan(25);
    expect(python).toMatchObject({ wins: script.wins, gained: 0, faults: 0 });
  });

  it('saves each lost game as a record, and prints a table', async () => {
    const folder = join(scratchFolder(), 'new', 'lost');
    const { stdout } = runCommand([
      'arena',
      '--bot',
      'simple',
      '--games',
      '20',
      '--save-lost',
      folder,
    ]);
    const won = await outcomes('simple', 20, 'arena');
    const names = won.flatMap((isWon, i) => (isWon ? [] : `1-simple-game-${i + 1}.json`));
    expect(stdout).toMatch(new RegExp(`^simple +${count(won)} +${5 * count(won)}.00%`, 'm'));
    expect(readdirSync(folder).sort()).toEqual(names.sort());
    for (const name of names) {
      const record = parseRecord(JSON.parse(readFileSync(join(folder, name), 'utf8')));
      expect(record).toMatchObject({ outcome: 'lost', player: 'simple' });
    }
  });

  it('keeps the records of an earlier run', () => {
    const folder = scratchFolder();
    const play = (seed: string) =>
      arena(`--bot random --games 1 --seed ${seed} --save-lost`, folder);
    play('one');
    const first = readFileSync(join(folder, '1-random-game-1.json'), 'utf8');
    play('two');
    expect(readFileSync(join(folder, '1-random-game-1.json'), 'utf8')).toBe(first);
    expect(readFileSync(join(folder, '1-random-game-1_2.json'), 'utf8')).not.toBe(first);
  });

  it('stops, and blames no bot, when it cannot save a game', () => {
    const cwd = scratchFolder();
    const bot = `import { rmSync } from 'node:fs';
      rmSync('lost', { recursive: true });
      export default { start() {}, finish() {}, nextCommand() {} };`;
    writeFileSync(join(cwd, 'bot.mjs'), bot);
    const run = runCommand('arena --bot bot.mjs --games 1 --save-lost lost'.split(' '), { cwd });
    expect(run).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Cannot save'),
    });
  });

  it('plays the layout of a code from its start, and of a file as it is', () => {
    const code = makeCode({ grid: drawGrid('m...', '....', '....'), start: { x: 3, y: 2 } });
    expect(arena('--bot random --games 9 --threads 1 --code', code)[0].wins).toBe(9);
    const file = join(scratchFolder(), 'board.txt');
    writeFileSync(file, 'm...\n....\n....\n');
    expect(
      arena('--bot examples/counting-bot.js --games 9 --threads 1 --board', file)[0].wins,
    ).toBe(0);
  });

  it('deals no-guess boards, of a grade if asked', () => {
    const words = '--bot safest --bot simple --games 25 --preset intermediate --threads 1';
    const [safest, simple] = arena(`${words} --no-guess`);
    expect(safest.wins).toBe(25);
    expect(simple.wins).toBeLessThan(25);
    expect(arena(`${words} --grade easy`)).toMatchObject([{ wins: 25 }, { wins: 25 }]);
  });

  it('has a result for a shard with no games', () => {
    expect(arena('--bot random --games 1 --shard 1/2')).toMatchObject([{ games: 0, winRate: 0 }]);
  });

  it.each([
    ['--games 0', 2, 'at least 1'],
    ['--timeout 0', 2, 'above 0'],
    ['--effort 1e3', 2, 'like 0.5'],
    ['--bot bets', 2, 'There is no bot "bets"'],
    ['--bot examples/counting-bot.js --shard 1/2', 2, '--shard needs --seed'],
    ['--bots docs', 1, 'There is no bot in docs'],
    ['--html no/such/page.html', 1, 'Cannot write no/such/page.html'],
    ['--exec=', 2, 'needs a command'],
    ['--exec ./no-such-program', 1, 'Cannot run "./no-such-program"'],
    ['--bot package.json', 1, 'Cannot load the bot in package.json'],
    ['--save-lost package.json/lost', 1, 'Cannot write package.json/lost'],
  ])('refuses %s', (words, status, message) => {
    const run = runCommand(['arena', ...words.split(' ')], { cwd: repositoryRoot });
    expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('bot', () => {
  it('answers each turn with a line, and names a line that it cannot read', () => {
    const start = '{"type":"start","width":9,"height":9,"mines":10,"firstMove":"safe"}';
    const input = `${start}\r\n{"type":"turn","opened":[]}\n{"type":"end","won":false}\nhello\n`;
    const bot = join(repositoryRoot, 'examples', 'counting-bot.js');
    expect(runCommand(['bot', bot], { input })).toEqual({
      status: 1,
      stdout: '{"commands":[["open",0,0]]}\n',
      stderr: "error: Line 4: Expected a start, turn or end message, but got 'hello'.\n",
    });
  });
});
