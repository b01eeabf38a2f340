import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import { explain, serveBot, type Entrant } from '@minesweeper/arena';
import { BOT_NAMES } from '@minesweeper/bots';
import { MinesweeperError } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-commands';
import { Option, type Command } from 'commander';
import { botFor, effortOption, timeoutOption } from '../arena/bot-option.ts';
import type { StarterLanguage } from '../bot/starter.ts';
import { exitSoon, reportFailure } from '../shell/failure.ts';
import { printLine } from '../shell/output.ts';

interface CheckFlags {
  readonly exec?: string;
  readonly timeout?: number;
}

const LANGUAGES: readonly StarterLanguage[] = ['typescript', 'python'];
const CHECK_TIMEOUT_MS = 5000;

export function define(command: Command): void {
  const nameHelp = format(text.nameHelp({ bots: listOf(BOT_NAMES, 'comma') }));
  command
    .description(format(text.about()))
    .argument('<name>', nameHelp)
    .addOption(effortOption())
    .action(serve);

  command
    .command('new')
    .description(format(text.aboutNew()))
    .argument('<folder>', format(text.folderHelp()))
    .addOption(
      new Option('--language <name>', format(text.languageHelp()))
        .choices(LANGUAGES)
        .default('typescript'),
    )
    .action(async (folder: string, { language }: { language: StarterLanguage }) => {
      await (await import('../bot/starter.ts')).writeStarter(folder, language);
    });

  command
    .command('check')
    .description(format(text.aboutCheck()))
    .argument('[name]', nameHelp)
    .option('--exec <command>', format(text.checkExecHelp()))
    .addOption(timeoutOption(CHECK_TIMEOUT_MS))
    .action(check);

  command
    .command('test')
    .description(format(text.aboutTest()))
    .argument('<file>', format(text.testFileHelp()))
    .action(async (file: string) => (await import('../bot/run-test.ts')).runTest(file));
}

async function check(name: string | undefined, { exec, timeout }: CheckFlags): Promise<void> {
  const given: Entrant[] = [];
  if (name !== undefined) given.push({ kind: 'bot', name });
  if (exec !== undefined) given.push({ kind: 'program', name: exec });
  if (given.length !== 1) throw new MinesweeperError('bad-option', text.checkWhich());
  const { checkBot } = await import('../bot/check.ts');
  await checkBot(given[0], timeout ? Math.ceil(timeout * 1000) : CHECK_TIMEOUT_MS);
}

async function serve(name: string, { effort }: { readonly effort?: number }): Promise<void> {
  // What a module logs must not be taken for its answer.
  globalThis.console = new Console(process.stderr);
  process.on('uncaughtException', (error) => {
    reportFailure(new MinesweeperError('player-failed', explain(error)));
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
