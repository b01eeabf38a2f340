import { fileURLToPath } from 'node:url';
import { DEFAULT_PORT, serveClient } from '@minesweeper/web/server';
import type { Command } from 'commander';
import { countArgument } from '../shell/board-options.ts';
import { printLine } from '../shell/output.ts';

const MAX_PORT = 65535;

interface WebFlags {
  readonly port: number;
  readonly open: boolean;
}

export function define(command: Command): void {
  command
    .description('the game in your browser')
    .option(
      '--port <number>',
      'the port on 127.0.0.1; 0 picks a free one, but a browser keeps scores by port',
      countArgument('The port', 0, MAX_PORT),
      DEFAULT_PORT,
    )
    .option('--no-open', 'only print the address')
    .action(serve);
}

async function serve({ port, open }: WebFlags): Promise<void> {
  const { url } = await serveClient(fileURLToPath(new URL('web/', import.meta.url)), port);
  await printLine(url);
  process.stderr.write('Minesweeper is at the address above. Ctrl-C stops it.\n');
  if (open) await openBrowser(url);
}

// The address is on the screen, so a machine without a browser is no failure.
async function openBrowser(url: string): Promise<void> {
  const explain = (): void => {
    process.stderr.write('No browser could be opened: open the address yourself.\n');
  };
  try {
    const launcher = await (await import('open')).default(url);
    launcher.on('error', explain).on('exit', (status) => status && explain());
  } catch {
    explain();
  }
}
