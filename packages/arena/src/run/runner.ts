// A run with a bot that is not built in is refereed by a second process, the runner. The environment
// that bots inherit from it does not hold the seed, and it ends them even if the command is killed.
import { MinesweeperError, reasonOf, type ErrorCode } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import { endWithParent, GuardedProcess } from '../program/guarded-process.ts';
import { endingOf } from '../program/last-error.ts';
import type { Standing } from '../results/standing.ts';
import { playShard, type ShardPlan, type Supervision } from './play-shard.ts';

type Report =
  | { readonly progress: Standing[] }
  | { readonly result: Standing[] }
  | { readonly code: ErrorCode; readonly reason: Message };

const STOP = 'stop';
const STDERR = 2;

export async function playInRunner(
  script: string,
  plan: ShardPlan,
  { signal, onProgress }: Supervision,
): Promise<Standing[]> {
  const env = withoutSeed(process.env, plan.match.seed);
  // What a bot's own children print must stay out of the results on stdout.
  const runner = new GuardedProcess(script, { env, output: STDERR });
  const stop = (): void => runner.send(STOP);
  runner.send(plan);
  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  try {
    return await new Promise((resolve, reject) => {
      runner.child.on('message', (report: Report) => {
        if ('progress' in report) onProgress?.(report.progress);
        else if ('result' in report) resolve(report.result);
        else reject(new MinesweeperError(report.code, report.reason));
      });
      runner.child.on('error', reject).on('exit', (status, signal) => {
        const reason = endingOf(status, signal);
        reject(new MinesweeperError('player-failed', text.runFailed({ reason })));
      });
    });
  } finally {
    signal?.removeEventListener('abort', stop);
    runner.kill();
  }
}

export function serveAsRunner(): void {
  endWithParent();
  const stopped = new AbortController();
  const report = (message: Report): void => void process.send?.(message, undefined, {}, () => {});
  process.on('message', (plan: ShardPlan | typeof STOP) => {
    if (plan === STOP) return stopped.abort();
    playShard(plan, {
      signal: stopped.signal,
      onProgress: (progress) => report({ progress }),
    }).then(
      (result) => report({ result }),
      (error: unknown) =>
        report({
          code: error instanceof MinesweeperError ? error.code : 'player-failed',
          reason: reasonOf(error),
        }),
    );
  });
}

/** A script may keep the seed in a variable, and npm and sudo put the whole command in one. */
function withoutSeed(env: NodeJS.ProcessEnv, seed: string): NodeJS.ProcessEnv {
  const tells = ([name, value = '']: [string, string | undefined]): boolean =>
    value === seed || /--(seed|code)\b/.test(value) || (/seed/i.test(name) && value.includes(seed));
  return Object.fromEntries(Object.entries(env).filter((variable) => !tells(variable)));
}
