import { mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import {
  DEFAULT_SEED,
  DEFAULT_TIMEOUT_MS,
  describeFault,
  mergeShards,
  parseShard,
  resultTable,
  runArena,
  WHOLE,
  type Entrant,
  type Match,
  type ResultFile,
  type Shard,
  type Standing,
} from '@minesweeper/arena';
import { BOT_NAMES } from '@minesweeper/bots';
import type { Command } from 'commander';
import { boardsOf } from '../arena/boards.ts';
import { decimalArgument, effortOption, LIBRARY_URL } from '../arena/bot-option.ts';
import { ProgressBar } from '../arena/progress-bar.ts';
import {
  addBoardOptions,
  asArgument,
  countArgument,
  type BoardFlags,
} from '../shell/board-options.ts';
import { EXIT } from '../shell/failure.ts';
import { fileError, readInput } from '../shell/files.ts';
import { printJson, printLine } from '../shell/output.ts';

declare const PACKAGE_VERSION: string;

interface Flags extends BoardFlags {
  readonly games: number;
  readonly threads?: number;
  readonly shard?: Shard;
  readonly effort?: number;
  readonly timeout?: number;
  readonly saveLost?: string;
  readonly json?: boolean;
}

const DEFAULT_ENTRANT: Entrant = { kind: 'bot', name: 'best' };
const MAX_THREADS = 256;
const MAX_TIMEOUT_SECONDS = 86_400;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function define(command: Command): void {
  // One list for both options, since the first bot is the one that the others are compared with.
  const entrants: Entrant[] = [];
  command
    .description('many games by bots, on the same boards')
    .option('--bot <name>', `${BOT_NAMES.join(', ')}, or a module file; repeatable (default: best)`)
    .option('--exec <command>', 'a program that speaks the bot protocol; repeatable')
    .on('option:bot', (name: string) => entrants.push({ kind: 'bot', name }))
    .on('option:exec', (name: string) => entrants.push({ kind: 'program', name }))
    .option('--games <count>', 'games for each bot', countArgument('The game count', 1), 1000)
    .addOption(effortOption())
    .option(
      '--threads <count>',
      'worker threads (default: one for each core)',
      countArgument('The thread count', 1, MAX_THREADS),
    )
    .option('--shard <I/K>', 'play only part I of K of the games', asArgument(parseShard))
    .option(
      '--timeout <seconds>',
      `time for one move (default: ${DEFAULT_TIMEOUT_MS / 1000}; no limit for a built-in bot)`,
      decimalArgument('The timeout', checkTimeout),
    )
    .option('--save-lost <folder>', 'write the record of each lost game there')
    .option('--json', 'a line of JSON for each bot');
  addBoardOptions(command, 'beginner')
    .addHelpText(
      'after',
      `\nUnless you say otherwise, the first move is safe and the seed is "${DEFAULT_SEED}".`,
    )
    .action((flags: Flags) => run(entrants.length > 0 ? entrants : [DEFAULT_ENTRANT], flags));

  command
    .command('merge')
    .description('add up the shards of a run')
    .argument('<files...>', 'what each shard printed with --json; - is stdin')
    .option('--json', 'a line of JSON for each bot')
    .action((files: string[], _: unknown, merge: Command) =>
      mergeFiles(files, merge.optsWithGlobals()),
    );
}

function checkTimeout(seconds: number): void {
  if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return;
  throw new Error(`The timeout is above 0 and at most ${MAX_TIMEOUT_SECONDS} seconds.`);
}

async function run(entrants: readonly Entrant[], flags: Flags): Promise<void> {
  const { games, effort, timeout, saveLost: lostFolder } = flags;
  const timeoutMs = timeout && Math.ceil(timeout * 1000);
  const boards = await boardsOf(flags);
  const match: Match = { version: PACKAGE_VERSION, entrants, ...boards, games, effort, timeoutMs };
  if (lostFolder !== undefined) {
    await mkdir(lostFolder, { recursive: true }).catch((error: unknown) => {
      throw fileError('write', lostFolder, error);
    });
  }

  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  // Not `once`: under npm, one Ctrl-C arrives twice.
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  const bar = new ProgressBar();
  const standings = await runArena({
    match,
    lostFolder,
    library: LIBRARY_URL,
    worker: new URL('arena-worker.js', import.meta.url),
    threads: flags.threads ?? availableParallelism(),
    shard: flags.shard ?? WHOLE,
    signal: interruption.signal,
    onProgress: (soFar) => bar.update(soFar),
  }).finally(() => bar.close());

  if (interruption.signal.aborted) {
    process.exitCode = EXIT.interrupted;
    process.stderr.write('Interrupted. This is the result so far.\n');
  }
  await print(standings, flags);
  for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
}

async function mergeFiles(names: readonly string[], flags: Flags): Promise<void> {
  const { decodeText } = await import('@minesweeper/formats');
  const files: ResultFile[] = [];
  for (const name of names) {
    const text = decodeText(await readInput(name));
    files.push({ name: name === '-' ? 'the input' : name, text });
  }
  await print(mergeShards(files), flags);
}

async function print(standings: readonly Standing[], { json }: Flags): Promise<void> {
  if (json) for (const standing of standings) await printJson(standing);
  else await printLine(resultTable(standings).join('\n'));
  for (const fault of standings.map(describeFault)) if (fault) process.stderr.write(`${fault}\n`);
}
