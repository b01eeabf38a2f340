// Benchmarks report ratios between things timed in turn in one run, so that load cancels out.
import { spawnSync, type SpawnSyncOptions } from 'node:child_process';

// Loading extra certificates can double Node's start-up, which would flatter every ratio to it.
delete process.env.NODE_EXTRA_CA_CERTS;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** The median milliseconds of each job. The jobs take turns, after a warm-up round. */
export async function timeInTurn(rounds: number, ...jobs: (() => unknown)[]): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let round = -1; round < rounds; round++) {
    for (const [i, job] of jobs.entries()) {
      const began = performance.now();
      await job();
      if (round >= 0) times[i].push(performance.now() - began);
    }
  }
  return times.map(median);
}

/** Runs Node to its end and returns what it printed. */
export function runNode(args: readonly string[], options: SpawnSyncOptions = {}): string {
  const run = spawnSync(process.execPath, args, { input: '', maxBuffer: Infinity, ...options });
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${String(run.stderr)}`);
  return String(run.stdout);
}

export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly detail?: string;
}

export function report({ what, value, unit, atMost, atLeast, detail }: Figure): void {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  const bound = atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`;
  const target =
    (atMost ?? atLeast) === undefined ? '' : `  target ${bound}: ${met ? 'met' : 'MISSED'}`;
  console.log(
    `  ${what}: ${Number(value.toPrecision(3))}${unit}${target}${detail ? `  (${detail})` : ''}`,
  );
}

export function reportRatio(what: string, ms: number, baseMs: number, atMost?: number): void {
  const detail = `${ms.toFixed(1)} ms against ${baseMs.toFixed(1)} ms`;
  report({ what, value: ms / baseMs, unit: '×', atMost, detail });
}
