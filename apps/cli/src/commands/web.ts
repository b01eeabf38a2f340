import { fileURLToPath } from 'node:url';
import { format } from '@minesweeper/messages';
import { thePort } from '@minesweeper/messages/server';
import * as text from '@minesweeper/messages/web-command';
import { DEFAULT_PORT, serveClient } from '@minesweeper/web/server';
import type { Command } from 'commander';
import { askedLanguage } from '../language/choose-language.ts';
import { countArgument } from '../shell/board-options.ts';
import { printLine } from '../shell/output.ts';

const MAX_PORT = 65535;

interface WebFlags {
  readonly port: number;
  readonly open: boolean;
}

export function define(command: Command): void {
  command
    .description(format(text.description()))
    .option(
      '--port <number>',
      format(text.portHelp()),
      countArgument(thePort(), 0, MAX_PORT),
      DEFAULT_PORT,
    )
    .option('--no-open', format(text.noOpenHelp()))
    .action(serve);
}

async function serve({ port, open }: WebFlags): Promise<void> {
  const server = await serveClient(fileURLToPath(new URL('web/', import.meta.url)), port);
  const language = askedLanguage();
  const url = language ? `${server.url}?lang=${language}` : server.url;
  await printLine(url);
  process.stderr.write(`${format(text.serving())}\n`);
  if (open) await openBrowser(url);
}

// The address is on the screen, so a machine without a browser is no failure.
async function openBrowser(url: string): Promise<void> {
  const explain = (): void => {
    process.stderr.write(`${format(text.noBrowser())}\n`);
  };
  try {
    const launcher = await (await import('open')).default(url);
    launcher.on('error', explain).on('exit', (status) => status && explain());
  } catch {
    explain();
  }
}
