import { access, constants, mkdir } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import {
  DEFAULT_SEED,
  DEFAULT_TIMEOUT_MS,
  fingerprintOf,
  isHandIn,
  isOutsider,
  MAX_ENTRANTS,
  mergeShards,
  parseShard,
  secretSeed,
  WHOLE,
  type Entrant,
  type ResultFile,
  type Shard,
} from '@minesweeper/arena';
import { BOT_NAMES } from '@minesweeper/bots';
import { MinesweeperError } from '@minesweeper/core';
import { format, listOf } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/arena';
import type { Command } from 'commander';
import { boardsOf } from '../arena/boards.ts';
import { effortOption, timeoutOption } from '../arena/bot-option.ts';
import { handInsIn } from '../arena/hand-ins.ts';
import { playMatch } from '../arena/play-match.ts';
import { ProgressBar } from '../arena/progress-bar.ts';
import { addResultOptions, checkPage, printResult, type ResultFlags } from '../arena/result.ts';
import { shown } from '../arena/wording.ts';
import {
  addBoardOptions,
  asArgument,
  countArgument,
  type BoardFlags,
} from '../shell/board-options.ts';
import { fileError, readInput } from '../shell/files.ts';

interface Flags extends BoardFlags, ResultFlags {
  readonly games: number;
  readonly threads?: number;
  readonly shard?: Shard;
  readonly effort?: number;
  readonly timeout?: number;
  readonly saveLost?: string;
  readonly sandbox?: string;
}

type Entry = Entrant | { readonly folder: string };

const DEFAULT_ENTRANT: Entrant = { kind: 'bot', name: 'best' };
const MAX_THREADS = 256;

export function define(command: Command): void {
  // One list for the three options, since the first bot is the one that the others are compared with.
  const entries: Entry[] = [];
  command
    .description(format(text.about()))
    .option('--bot <name>', format(text.botHelp({ bots: listOf(BOT_NAMES, 'comma') })))
    .option('--bots <folder>', format(text.botsHelp()))
    .option('--sandbox <script>', format(text.sandboxHelp()))
    .option('--exec <command>', format(text.execHelp()))
    .on('option:bot', (name: string) => entries.push({ kind: 'bot', name }))
    .on('option:bots', (folder: string) => entries.push({ folder }))
    .on('option:exec', (name: string) => entries.push({ kind: 'program', name }))
    .option('--games <count>', format(text.gamesHelp()), countArgument(text.theGames(), 1), 1000)
    .addOption(effortOption())
    .option(
      '--threads <count>',
      format(text.threadsHelp()),
      countArgument(text.theThreads(), 1, MAX_THREADS),
    )
    .option('--shard <I/K>', format(text.shardHelp()), asArgument(parseShard))
    .addOption(timeoutOption(DEFAULT_TIMEOUT_MS))
    .option('--save-lost <folder>', format(text.saveLostHelp()));
  addBoardOptions(addResultOptions(command), 'beginner')
    .addHelpText('after', ({ command: own }) => {
      const note = format(text.defaultsHelp({ seed: DEFAULT_SEED }));
      return `\n${own.createHelp().boxWrap(note, process.stdout.columns ?? 80)}`;
    })
    .action((flags: Flags) => run(entries.length > 0 ? entries : [DEFAULT_ENTRANT], flags));

  addResultOptions(command.command('merge'))
    .description(format(text.aboutMerge()))
    .argument('<files...>', format(text.shardFilesHelp()))
    .action((files: string[], _: unknown, merge: Command) =>
      mergeFiles(files, merge.optsWithGlobals()),
    );
}

async function run(entries: readonly Entry[], flags: Flags): Promise<void> {
  const { games, effort, timeout, shard = WHOLE, saveLost: lostFolder } = flags;
  const entrants = await entrantsOf(entries, flags.sandbox);
  const needsSecret = entrants.some(isOutsider) && flags.seed === undefined;
  const boards = await boardsOf(flags, needsSecret ? secretSeed() : DEFAULT_SEED);
  if (needsSecret && !boards.layout && shard[1] > 1)
    throw new MinesweeperError('bad-option', text.shardNeedsSeed());
  const inputs = [flags.board, flags.sandbox, ...entrants.map(({ name, file = name }) => file)];
  await checkPage(flags, inputs);
  if (lostFolder !== undefined) {
    await mkdir(lostFolder, { recursive: true }).catch((error: unknown) => {
      throw fileError('write', lostFolder, error);
    });
  }

  const bar = new ProgressBar();
  const timeoutMs = timeout && Math.ceil(timeout * 1000);
  const { standings, wasInterrupted } = await playMatch(
    { entrants, ...boards, games, effort, timeoutMs },
    {
      lostFolder,
      shard,
      threads: flags.threads ?? availableParallelism(),
      onProgress: (soFar) => bar.update(soFar),
    },
  ).finally(() => bar.close());
  if (wasInterrupted) console.error(shown(text.interrupted()));
  await printResult(standings, flags, inputs);
}

async function entrantsOf(
  entries: readonly Entry[],
  sandbox: string | undefined,
): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const entry of entries) {
    if ('folder' in entry) {
      const { entrants: handIns, passedOver } = await handInsIn(entry.folder, sandbox);
      if (passedOver.length > 0)
        console.error(shown(text.passedOver({ names: listOf(passedOver, 'comma') })));
      entrants.push(...handIns);
    } else {
      entrants.push(entry);
    }
  }
  if (sandbox !== undefined && !entrants.some(isHandIn))
    throw new MinesweeperError('bad-option', text.sandboxNeedsBots());
  if (sandbox !== undefined) {
    await access(sandbox, constants.X_OK).catch((error: unknown) => {
      throw fileError('read', sandbox, error);
    });
  }
  if (entrants.length > MAX_ENTRANTS) {
    throw new MinesweeperError(
      'bad-option',
      text.tooManyBots({ most: MAX_ENTRANTS, count: entrants.length }),
    );
  }
  // Two folders may each hold a file of one name.
  const isTaken = (name: string): boolean =>
    entrants.filter((other) => other.name === name).length > 1;
  return entrants.map((entrant) => ({
    ...entrant,
    name: isTaken(entrant.name) ? (entrant.file ?? entrant.name) : entrant.name,
    fingerprint: fingerprintOf(entrant),
  }));
}

async function mergeFiles(names: readonly string[], flags: ResultFlags): Promise<void> {
  const { decodeText } = await import('@minesweeper/formats');
  const files: ResultFile[] = [];
  for (const name of names) {
    files.push({
      name: name === '-' ? text.theInput() : name,
      text: decodeText(await readInput(name)),
    });
  }
  await checkPage(flags, names);
  await printResult(mergeShards(files), flags, names);
}
