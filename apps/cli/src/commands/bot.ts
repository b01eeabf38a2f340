import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import { serveBot } from '@minesweeper/arena';
import { BOT_NAMES } from '@minesweeper/bots';
import type { Command } from 'commander';
import { botFor, effortOption } from '../arena/bot-option.ts';
import { exitSoon, reportFailure } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';

export function define(command: Command): void {
  command
    .description('a bot that speaks the bot protocol on stdin and stdout')
    .argument('<name>', `${BOT_NAMES.join(', ')}, or a module file`)
    .addOption(effortOption())
    .action(serve);
}

async function serve(name: string, { effort }: { readonly effort?: number }): Promise<void> {
  // What a module logs must not be taken for its answer.
  globalThis.console = new Console(process.stderr);
  process.on('uncaughtException', (error) => {
    reportFailure(error);
    process.exit();
  });
  const makeBot = await botFor(name);
  const lines = createInterface({ input: process.stdin, crlfDelay: Infinity });
  try {
    for await (const answer of serveBot((options) => makeBot({ ...options, effort }), lines)) {
      await printLine(answer);
    }
  } finally {
    process.stdin.destroy();
    exitSoon();
  }
}
