import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { repositoryRoot, scratchFolder } from './folders.ts';

/** The built command. Tests and benchmarks run after the build. */
export const builtCommand: string = join(repositoryRoot, 'dist', 'minesweeper.cjs');

export interface RunOptions {
  readonly input?: string | Uint8Array;
  readonly cwd?: string;
  /** The data folder; an empty one unless given. */
  readonly home?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function runCommand(args: readonly string[], options: RunOptions = {}): Run {
  const { status, stdout, stderr } = spawnSync(process.execPath, [builtCommand, ...args], {
    input: options.input ?? '',
    cwd: options.cwd,
    env: { ...process.env, MINESWEEPER_HOME: options.home ?? scratchFolder(), ...options.env },
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

export function jsonLines<T = Record<string, unknown>>(text: string): T[] {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as T);
}
