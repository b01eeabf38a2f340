import { MinesweeperError, printable, reasonOf } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import { theOutput } from '@minesweeper/messages/files';
import * as text from '@minesweeper/messages/tools';
import { CommanderError } from 'commander';
import { fileError } from './files.ts';

export const EXIT = { done: 0, failed: 1, badUsage: 2, interrupted: 130 } as const;

/** Says what went wrong in one sentence on stderr, and sets the exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
    return;
  }
  process.stderr.write(`${printable(format(text.error({ reason: reasonOf(error) })))}\n`);
  const isUsage = error instanceof MinesweeperError && error.code === 'bad-option';
  process.exitCode = isUsage ? EXIT.badUsage : EXIT.failed;
}

export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') reportFailure(fileError('write', theOutput(), error));
    process.exit();
  });
}

/** For when a bot's module may have left timers or sockets open. Any failure is reported first. */
export function exitSoon(): void {
  setImmediate(() => process.stdout.write('', () => process.exit()));
}
