import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtCommand } from '@minesweeper/testing';
import { median, report, reportRatio, runNode } from '@minesweeper/testing/bench';
import { onTerminal, type TerminalRun } from './on-terminal.ts';

const STARTS = 15;
const HAS_PROC = existsSync('/proc/self/schedstat');
const OWN_CPU_MS = 'String((process.cpuUsage().user + process.cpuUsage().system) / 1000)';
const MOVES = 100;
const IDLE_SECONDS = 10;
/** V8 tidies its heap once, 8 or 16 seconds after the start, and wakes some ten times to do it. */
const SETTLED_MS = 22_000;
/** blessed ends every frame by restoring the cursor. */
const FRAME_END = '\x1b8';

async function startGame(flags: string[], size?: number[]): Promise<TerminalRun> {
  const run = await onTerminal([builtCommand, 'tui', '--seed', 'bench', ...flags], size);
  await run.exchange('', FRAME_END);
  return run;
}

async function quit(run: TerminalRun): Promise<void> {
  await run.exchange('q', '');
  await run.ended();
}

async function firstFrame(): Promise<void> {
  const [game, empty, gameCpu, emptyCpu]: number[][] = [[], [], [], []];
  for (let i = 0; i < STARTS; i++) {
    const bare = await onTerminal(['-e', '0']);
    await bare.ended();
    empty.push(performance.now() - bare.began);
    const run = await onTerminal([builtCommand, 'tui']);
    await run.exchange('', FRAME_END);
    game.push(performance.now() - run.began);
    if (HAS_PROC) gameCpu.push(cpuMsOf(run.pid));
    emptyCpu.push(Number(runNode(['-p', OWN_CPU_MS])));
    await quit(run);
  }
  reportRatio('first frame, against node -e 0', median(game), median(empty), 6);
  if (HAS_PROC) reportRatio('the same in CPU time', median(gameCpu), median(emptyCpu));
}

async function cursorMoves(board: string, flags: string[], size: number[]): Promise<void> {
  const run = await startGame(flags, size);
  await run.exchange(' ', FRAME_END);
  const bytes: number[] = [];
  // A lap around the opening, over numbers and hidden cells, too small to scroll.
  for (const key of 'kkkllllljjjjjjhhhhhhhhhhkkkkkk') {
    const frames = (await run.exchange(key, FRAME_END)).toString('latin1').split(FRAME_END);
    bytes.push(...frames.slice(0, -1).map((frame) => frame.length + FRAME_END.length));
  }
  await quit(run);
  report({
    what: `a cursor move on ${board}, ${size.join('x')}, at worst`,
    value: Math.max(...bytes),
    unit: ' bytes',
    atMost: 199,
    detail: `median ${median(bytes)}`,
  });
}

/** The milliseconds that all of a process's threads have run. */
function cpuMsOf(pid: number): number {
  const nanoseconds = readdirSync(`/proc/${pid}/task`).map((task) =>
    parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')),
  );
  return nanoseconds.reduce((sum, one) => sum + one) / 1e6;
}

/** A flag put on or taken off, with its frame and its save. */
async function moveMs(command: string): Promise<number> {
  const run = await onTerminal([command, 'tui', '--seed', 'bench', '--preset', 'expert']);
  const press = async (keys: string): Promise<void> => {
    for (const key of keys) await run.exchange(key, FRAME_END).then(() => sleep(10));
  };
  await run.exchange('', FRAME_END);
  await press(` g^${'f'.repeat(20)}`);
  const before = cpuMsOf(run.pid);
  await press('f'.repeat(MOVES));
  const ms = (cpuMsOf(run.pid) - before) / MOVES;
  await quit(run);
  return ms;
}

/** BASELINE names another build's command, such as the last release's, to compare with. */
async function moves(): Promise<void> {
  const { BASELINE } = process.env;
  if (!HAS_PROC) return console.log('  a move: skipped, for want of /proc');
  const [ours, theirs]: number[][] = [[], []];
  for (let i = 0; i < 5; i++) {
    ours.push(await moveMs(builtCommand));
    if (BASELINE) theirs.push(await moveMs(BASELINE));
  }
  const what = 'CPU of a move on Expert';
  if (BASELINE) reportRatio(`${what}, against BASELINE`, median(ours), median(theirs), 1);
  else report({ what, value: median(ours), unit: ' ms' });
}

/** Linux counts each time that a thread goes to sleep. */
function sleepsOf(pid: number): number {
  return Number(
    /^voluntary_ctxt_switches:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1],
  );
}

async function idleWakes(when: string, run: TerminalRun): Promise<void> {
  if (HAS_PROC) {
    await sleep(Math.max(0, run.began + SETTLED_MS - performance.now()));
    const before = sleepsOf(run.pid);
    await sleep(IDLE_SECONDS * 1000);
    const value = (sleepsOf(run.pid) - before) / IDLE_SECONDS;
    report({ what: `idle wakes ${when}`, value, unit: ' a second', atMost: 1 });
  } else console.log(`  idle wakes ${when}: skipped, for want of /proc`);
  await quit(run);
}

console.log('The full-screen game, on a pseudo-terminal');
// These two settle while the rest is measured.
const waiting = await startGame([]);
const ticking = await startGame(['--preset', 'expert']);
await ticking.exchange(' ', FRAME_END);
await firstFrame();
await moves();
await cursorMoves('Expert', ['--preset', 'expert'], [80, 24]);
await cursorMoves('Expert', ['--preset', 'expert'], [200, 60]);
await cursorMoves('100x100', ['--size', '100x100'], [80, 24]);
await Promise.all([
  idleWakes('before the first move', waiting),
  idleWakes('with the clock running', ticking),
]);
