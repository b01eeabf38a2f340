// What a long history costs: the same work on a data folder with 20,000 Expert games and with none.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtCommand, scratchFolder } from '@minesweeper/testing';
import { emptyNode, report, reportRatio, runNode, timeInTurn } from '@minesweeper/testing/bench';
import { openFileStore } from '../src/node/index.ts';
import { Journal } from '../src/node/journal.ts';
import { entryOf } from '../src/scores/entry.ts';
import { scoresOf } from '../src/scores/index.ts';
import { Keeper } from '../src/table/keeper.ts';
import { playedGame } from '../test/storage/games.ts';

const GAMES = 20_000;
const HOUR_MS = 3_600_000;
const samples = Array.from({ length: 99 }, (_, n) => playedGame(n, n % 3 === 0));

/** A game an hour, up to now. Written directly, since adding would wait for the disk 20,000 times. */
function filledHome(): string {
  const home = scratchFolder();
  mkdirSync(join(home, 'games'));
  const sampleEntries = samples.map(entryOf);
  const entries = Array.from({ length: GAMES }, (_, n) => {
    const at = Date.now() - (GAMES - n) * HOUR_MS;
    const own = { id: `game-${n}`, date: new Date(at).toISOString() };
    const record = { ...samples[n % samples.length], ...own };
    writeFileSync(join(home, 'games', `${own.id}.json`), JSON.stringify(record));
    return { ...sampleEntries[n % samples.length], ...own, at };
  });
  new Journal(join(home, 'index-1', 'journal.jsonl')).append(entries);
  return home;
}

const [full, empty] = [filledHome(), scratchFolder()];
console.log(`  ${scoresOf(await openFileStore(full).summary()).text}`);

/** The folders stay, so that making them is not counted against having no games. */
function emptyAgain(): void {
  for (const entry of readdirSync(empty, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) rmSync(join(entry.parentPath, entry.name));
  }
}

function command(home: string, args: string[], input = ''): () => void {
  const env = { ...process.env, MINESWEEPER_HOME: home };
  return () => void runNode([builtCommand, ...args], { env, input });
}

let played = GAMES;
function finish(home: string, date = new Date()): Promise<unknown> {
  const record = { ...samples[0], id: `game-${played++}`, date: date.toISOString() };
  return new Keeper({ store: openFileStore(home) }, console.error).finish(record);
}

async function compare(what: string, rounds: number, job: (home: string) => () => unknown) {
  const [withGames, withNone] = await timeInTurn(rounds, job(full), job(empty), emptyAgain);
  reportRatio(`${what}, 20,000 games against none`, withGames, withNone, 1.2);
}

await compare('starting a game', 21, (home) =>
  command(home, ['--preset', 'expert', '--resume'], 'quit\n'),
);

// Opening every cell in turn soon ends the game, and the process stores it before it exits.
const cells = Array.from({ length: 480 }, (_, i) => `${(i % 30) + 1},${Math.floor(i / 30) + 1}`);
await compare('a run that plays a game and saves its result', 21, (home) =>
  command(home, ['--preset', 'expert'], `${cells.join(' ')}\n`),
);
await compare('saving and ranking a result alone', 101, (home) => () => finish(home));

const [scores, node] = await timeInTurn(21, command(full, ['scores']), emptyNode);
reportRatio('`scores` with 20,000 games against `node -e 0`', scores, node, 3);

const store = openFileStore(full);
const underWay = { ...samples[0], id: 'under-way', outcome: 'unfinished' as const };
const [save] = await timeInTurn(201, () => store.save(underWay));
report({ what: 'the save after a move, late in an Expert game', value: save, unit: ' ms' });

const [rebuild] = await timeInTurn(3, () => finish(full, new Date(0)));
report({ what: 'adding a game that is older than the last 20', value: rebuild, unit: ' ms' });
