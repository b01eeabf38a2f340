import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { PlainStanding as Standing } from '@minesweeper/arena';
import { builtCommand, jsonLines, runCommand, scratchFolder } from '@minesweeper/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

// These tests need `sh`, signals or scripts that begin with `#!`.
const isWindows = process.platform === 'win32';

// Any first move wins this board, so every game without a fault is a win.
const EASY = ['--size', '2x2', '--mines', '3', '--threads', '1', '--json'];

/** A module that does `mischief` in game 2. It lies where the library is not installed. */
function moduleBot(folder: string, name: string, mischief: string): string[] {
  const source = `
    import { Command, Player } from 'minesweeper'; import * as cp from 'node:child_process';
    export class Bot extends Player {
      constructor({ seed }) { super(); this.seed = seed; }
      nextCommand() {
        if (this.seed === 'game 2') { ${mischief} }
        return Command.open(0, 0);
      }
    }`;
  writeFileSync(join(folder, `${name}.mjs`), source);
  return ['--bot', `${name}.mjs`];
}

/** A program that does `mischief` in game 2. It starts a child, and notes both process ids. */
function programBot(folder: string, name: string, mischief: string): string[] {
  const source = `
    sleep 300 &
    echo $$ $! >> pids
    while read -r line; do
      case $line in
        *'"game":2}'*) read -r turn; ${mischief} ;;
        *turn*) echo '{"commands":[["open",0,0]]}' ;;
      esac
    done
    echo ${name} >> farewells`;
  writeFileSync(join(folder, `${name}.sh`), source);
  return ['--exec', `sh ${name}.sh`];
}

async function expectNoProcessLeft(folder: string): Promise<void> {
  const pids = readFileSync(join(folder, 'pids'), 'utf8').trim().split(/\s+/);
  const living = () => {
    const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', pids.join()], { encoding: 'utf8' });
    return stdout.split('\n').filter((state) => /^\s*[^Z\s]/.test(state));
  };
  await vi.waitFor(() => expect(living()).toEqual([]), 10_000);
}

type Mischief = readonly [code: string, reason: string];

function expectOneFaultEach(make: typeof moduleBot, cases: Mischief[], ...flags: string[]) {
  const cwd = scratchFolder();
  const bots = cases.flatMap(([code], i) => make(cwd, `bot${i}`, code));
  const run = runCommand(['arena', ...bots, '--bot', 'simple', '--games', '4', ...EASY, ...flags], {
    cwd,
  });
  expect(run.status).toBe(0);
  expect(jsonLines(run.stdout)).toMatchObject([
    ...cases.map(([, reason]) => ({
      ...{ games: 4, wins: 3, faults: 1 },
      firstFault: { game: 2, reason: expect.stringContaining(reason) },
    })),
    { bot: 'simple', games: 4, wins: 4, faults: 0 },
  ]);
  return { cwd, stderr: run.stderr };
}

describe('a faulty bot loses that game, and the run goes on', () => {
  it('for a module that crashes or talks nonsense', () => {
    const { stderr } = expectOneFaultEach(moduleBot, [
      ['throw new Error("Oops.");', 'Oops.'],
      ['process.send?.("ready"); process.exit(0);', 'process.exit'],
      ['process.kill(process.pid, "SIGKILL");', isWindows ? 'status' : 'SIGKILL'],
      ['return new Promise(() => setTimeout(() => { throw new Error("Late."); }));', 'Late.'],
      ['console.log("Thinking."); return "A1";', 'Expected a Command'],
      ['return Command.flag(0, 0);', 'without opening a cell'],
    ]);
    expect(stderr).toContain('Thinking.\n');
    expect(stderr).toContain('bot0.mjs had 1 fault, in game 2: Oops. (bot0.mjs, line 6)\n');
  });

  it('for a module that runs out of memory', () => {
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=64');
    onTestFinished(() => void vi.unstubAllEnvs());
    const hoard = 'for (const all = []; ; ) all.push(Array(1e5).fill(0));';
    expectOneFaultEach(moduleBot, [[hoard, 'ran out of memory']], '--timeout', '100');
  });

  it('for a module whose error is asynchronous', () => {
    expectOneFaultEach(moduleBot, [
      ['void Promise.reject(new Error("Stray."));', 'Stray.'],
      ['process.nextTick(() => { throw new Error("Soon."); });', 'Soon.'],
      ['this.finish = async () => { throw new Error("No log."); };', 'No log.'],
    ]);
  });

  it('for a module that loops for ever, printing', () => {
    const loop = 'for (;;) console.log("Thinking.");';
    const { stderr } = expectOneFaultEach(moduleBot, [[loop, 'within 1 s']], '--timeout', '1');
    expect(stderr.length).toBeLessThan(300_000);
  });

  it.skipIf(isWindows)(
    'for a module that is blocked in a command, and has started another',
    async () => {
      const block = `cp.spawn('sh', ['-c', 'echo $$ >> pids; exec sleep 300'], { detached: true });
      cp.execSync('echo $$ >> pids; exec sleep 300');`;
      const { cwd } = expectOneFaultEach(moduleBot, [[block, 'within 1 s']], '--timeout', '1');
      await expectNoProcessLeft(cwd);
    },
  );

  it.skipIf(isWindows)('for a program that crashes, floods or talks nonsense', async () => {
    const { cwd, stderr } = expectOneFaultEach(programBot, [
      ['echo Dying. >&2; exit 3', 'status 3'],
      ['echo hello', "but got 'hello'"],
      [`yes '{"commands":[["open",0,0]]}'`, `more than one line in a turn: '{"commands"`],
      ['cat /dev/zero', 'a line of more than'],
    ]);
    expect(stderr).toContain('Dying.\n');
    const farewells = readFileSync(join(cwd, 'farewells'), 'utf8').trim().split('\n');
    expect(farewells.sort()).toEqual(['bot0', 'bot1', 'bot2', 'bot3']);
    await expectNoProcessLeft(cwd);
  });

  it.skipIf(isWindows)('for a program that hangs and ignores signals', async () => {
    const hang = 'trap "" TERM INT; sleep 300';
    const { cwd } = expectOneFaultEach(programBot, [[hang, 'within 1 s']], '--timeout', '1');
    await expectNoProcessLeft(cwd);
  });
});

it('leaves the other bots running when one hangs', () => {
  const cwd = scratchFolder();
  const bots = [...moduleBot(cwd, 'steady', ''), ...moduleBot(cwd, 'stuck', 'for (;;);')];
  appendFileSync(join(cwd, 'steady.mjs'), 'console.log("Loaded.");');
  const { stderr } = runCommand(['arena', ...bots, '--games', '8', '--timeout', '1', ...EASY], {
    cwd,
  });
  expect(stderr).toContain('stuck.mjs had 1 fault');
  expect(stderr.match(/Loaded/g)).toHaveLength(1);
});

describe.skipIf(isWindows)('a signal', () => {
  it.each(['SIGINT', 'SIGQUIT'] as const)(
    '%s gives the result so far, even from a hanging bot, and leaves no process',
    async (signal) => {
      const cwd = scratchFolder();
      const bots = ['--bot', 'simple', ...programBot(cwd, 'bot', 'touch hanging; sleep 300')];
      const args = [
        builtCommand,
        'arena',
        ...bots,
        '--games',
        '1000000',
        '--timeout',
        '200',
        ...EASY,
      ];
      const child = spawn(process.execPath, args, { cwd });
      const ending = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
      try {
        await vi.waitFor(() => expect(existsSync(join(cwd, 'hanging'))).toBe(true), 60_000);
      } finally {
        child.kill(signal);
      }
      const [[status], stdout, stderr] = await ending;
      expect(status).toBe(130);
      expect(stderr).toContain('result so far');
      const soFar = { games: 1, wins: 1, faults: 0 };
      expect(jsonLines<Standing>(stdout)).toMatchObject([soFar, soFar]);
      await expectNoProcessLeft(cwd);
    },
  );
});

describe('CPU time', () => {
  it.runIf(process.platform === 'linux')('leaves out the time that a bot sleeps', () => {
    const cwd = scratchFolder();
    const bots = [
      ...moduleBot(
        cwd,
        'bot',
        'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);',
      ),
      ...programBot(cwd, 'bot', `sleep 0.3; echo '{"commands":[["open",0,0]]}'`),
    ];
    const { stdout } = runCommand(['arena', ...bots, '--games', '2', ...EASY], { cwd });
    const lines = jsonLines<Standing>(stdout);
    expect(lines).toMatchObject(Array(2).fill({ wins: 2, timedGames: 2 }));
    for (const { cpuMs } of lines) expect(cpuMs).toBeLessThan(300);
  });
});
