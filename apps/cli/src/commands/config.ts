import { MinesweeperError, printable } from '@minesweeper/core';
import { format } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/habits';
import { readSettings } from '@minesweeper/play';
import type { Command } from 'commander';
import { changesFor, entriesOf } from '../config/entries.ts';
import { withStore } from '../history/with-store.ts';
import { printJson, printLine } from '../shell/output.ts';

interface ConfigFlags {
  readonly reset?: boolean;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description(format(text.config()))
    .argument('[key]', format(text.keyHelp()))
    .argument('[value]', format(text.valueHelp()))
    .option('--reset', format(text.resetHelp()))
    .option('--json', format(text.jsonHelp()))
    .action(run);
}

async function run(
  key: string | undefined,
  value: string | undefined,
  { reset, json }: ConfigFlags,
): Promise<void> {
  if (reset && (key === undefined || value !== undefined)) {
    throw new MinesweeperError('bad-option', text.resetWhat());
  }
  await withStore(async (store) => {
    const settings = readSettings(await store.settings());
    if (key !== undefined && (reset || value !== undefined)) {
      return store.saveSettings(changesFor(settings, key, value));
    }
    const entries = entriesOf(settings, key);
    if (json) return printJson(Object.fromEntries(entries));
    for (const [name, shown] of entries) {
      await printLine(printable(name === key ? String(shown) : `${name}=${shown}`));
    }
  });
}
