import { LEVELS, MAX_FILE_BYTES, MinesweeperError, type GameRecord } from '@minesweeper/core';
import { convert } from '@minesweeper/formats/write';
import { english, type Message } from '@minesweeper/messages';
import { scoresOf } from '@minesweeper/scores';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import {
  exportCsv,
  exportHistory,
  fileSources,
  importGames,
  importText,
  type ImportCounts,
} from '../src/history/index.ts';
import { MemoryStore } from '../src/index.ts';
import { all, AWKWARD_NAMES, byId, game, games, playedGame } from './games.ts';
import { zipOf } from './zip.ts';

const wordsOf = (counts: ImportCounts) => importText(counts).map(english).join(' ');

const records = byId([
  ...AWKWARD_NAMES.map((player, n) => game(n, { player })),
  game(10, { outcome: 'unfinished', origin: 'daily', daily: '2027-01-01' }),
  game(11, { continues: 'game-10', assists: ['review'] }),
]);

async function exported(kept: GameRecord[], write = exportHistory) {
  const store = new MemoryStore();
  await store.add(kept);
  return (await all(write(store))).join('');
}

async function imported(files: (string | Uint8Array)[], store = new MemoryStore()) {
  const problems: string[] = [];
  const sources = fileSources(files.map((bytes, i) => new File([bytes as string], `file${i}`)));
  const counts = await importGames(store, sources, {
    onProblem: (text) => problems.push(english(text)),
  });
  return { counts, problems, store, records: await all(store.records()) };
}

const history = await exported(records);
const jsonValues = history
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it('moves a whole history, and adds nothing the second time', async () => {
  const first = await imported([history]);
  expect(first).toMatchObject({ records, problems: [] });
  const second = await imported([history], first.store);
  expect(second.records).toEqual(records);
  expect([first.counts, second.counts].map(wordsOf)).toEqual([
    'Imported 8 games.',
    'Imported 0 games. 8 were in the history already.',
  ]);
  expect(await imported([await exported([])])).toMatchObject({ records: [], problems: [] });
});

it.each<[string, string | Uint8Array]>([
  ['CRLF and a byte order mark', `\ufeff${history.replaceAll('\n', '\r\n')}`],
  ['CR', history.replaceAll('\n', '\r')],
  ['blank lines and no last line end', `\n${history.trim().replaceAll('\n', ' \n\n ')}`],
  ['no header', history.slice(history.indexOf('\n') + 1)],
  ['two exports joined', history + history],
  ['UTF-16', Buffer.from(`\ufeff${history}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(history, 'utf16le').swap16()],
  ['one JSON array', JSON.stringify(jsonValues)],
  ['indented values', jsonValues.map((value) => JSON.stringify(value, null, 2)).join('\r\n')],
])('reads a history with %s', async (_, file) => {
  expect(await imported([file])).toMatchObject({ records, problems: [] });
});

it('reads the same wherever the chunks are cut', async () => {
  const many = [...records, ...games(200, 100).map((one) => ({ ...one, player: '扫雷' }))];
  const bytes = Buffer.from(await exported(many));
  for (const size of [7, 4099]) {
    const count = Math.ceil(bytes.length / size);
    const chunks = () =>
      Array.from({ length: count }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
    const store = new MemoryStore();
    await importGames(store, [{ name: 'file', chunks }]);
    expect(await all(store.records())).toEqual(byId(many));
  }
});

it('reports each bad line, and goes on', async () => {
  const lines = (await exported(games(8))).split('\n');
  lines[0] = '\0\0\0\0\0\0';
  lines[2] = lines[2].slice(0, 50);
  lines[3] = lines[3].replace('"won"', '"lost"');
  lines[4] = lines[4].replace('"version":1', '"version":3');
  lines[5] = lines[5].replace('"game-', '"../game-');
  const { problems, counts } = await imported([lines.join('\n')]);
  expect(problems).toEqual([
    expect.stringMatching(/^file0: Line 1: /),
    expect.stringMatching(/^file0: Line 3: .*cut short/),
    expect.stringMatching(/^file0: Line 4: .*won, not lost/),
    expect.stringMatching(/^file0: Line 5: .*newer version/),
    expect.stringMatching(/^file0: Line 6: .*"id"/),
  ]);
  expect(wordsOf(counts)).toBe('Imported 4 games. 5 could not be read.');
});

it('streams a file past the size limit, storing as it goes', async () => {
  const store = new MemoryStore();
  const line = (record: GameRecord) => Buffer.from(`${JSON.stringify(record)}\n`);
  let storedEarly = 0;
  async function* chunks() {
    yield* games(1000).map(line);
    for (let size = 0; size <= MAX_FILE_BYTES; size += 2 ** 20) yield Buffer.alloc(2 ** 20, 'x');
    storedEarly = (await store.entries({ limit: 0 })).total;
    yield* [Buffer.from('\n'), line(game(1000))];
  }
  const onProblem = vi.fn<(problem: Message) => void>();
  expect(await importGames(store, [{ name: 'big', chunks }], { onProblem })).toMatchObject({
    added: 1001,
  });
  expect(onProblem.mock.calls.flat().map(english)).toEqual([
    'big: Line 1001: It is over 16 MB long.',
  ]);
  expect(storedEarly).toBeGreaterThan(0);
});

it('reports each bad file, and goes on', async () => {
  const newer = history.replace('"version":1', '"version":2');
  const result = await imported([
    newer,
    await exported(records, exportCsv),
    '',
    '[{"a":',
    '[{"a":1},{"a":2}]',
    history,
  ]);
  expect(result.records).toEqual(records);
  expect(result.problems).toEqual([
    expect.stringMatching(/^file0: A newer version/),
    expect.stringMatching(/^file1: A CSV export/),
    expect.stringMatching(/^file2: .*empty/),
    expect.stringMatching(/^file3: .*cut short/),
    'file4: It is JSON, but not a history.',
  ]);
});

it('survives any damage, and loses at most the lines that it touches', async () => {
  const bytes = Buffer.from(history);
  const survives = async (at: number, junk: Uint8Array) => {
    const damaged = Buffer.from(bytes);
    damaged.set(junk, at);
    expect((await imported([damaged])).records.length).toBeGreaterThanOrEqual(records.length - 2);
  };
  const junk = fc.uint8Array({ maxLength: 20 });
  await fc.assert(fc.asyncProperty(fc.nat(bytes.length - 20), junk, survives), {
    seed: 3,
    numRuns: 150,
  });
});

it('stops when the Store fails', async () => {
  const store = new MemoryStore();
  vi.spyOn(store, 'add').mockRejectedValue(new MinesweeperError('storage', 'The disk is full.'));
  await expect(imported([history], store)).rejects.toThrow('The disk is full.');
});

it('takes replays in as imported, once, and outside the tables', async () => {
  const replay = convert({ record: playedGame(1) }, 'evf').bytes;
  const { store, counts } = await imported([replay, replay]);
  expect(counts).toMatchObject({ added: 1, known: 1, failed: 0 });
  expect(scoresOf(await store.summary())).toMatchObject({
    won: 0,
    imported: 1,
    boards: [{ board: '30x16/99', imported: true, won: 1, tables: [] }],
  });
});

it('writes CSV in which a name stays text', async () => {
  const rows = (
    await exported([game(1, { outcome: 'lost' }), game(0, { player: '=1+"扫"' })], exportCsv)
  ).split('\r\n');
  expect(rows.map((row) => row.split(',').slice(0, 21).join())).toEqual([
    '\ufeffid,date,name,width,height,mineCount,firstMove,cascade,noGuess,grade,origin,outcome,assisted,reopened,daily,timeMs,clicks,bbbv,solvedBbbv,bbbvPerSecond,efficiency',
    `game-0,2026-01-01T12:00:00.000Z,"'=1+""扫""",2,2,1,safe,true,false,,random,won,false,false,,5000,3,3,3,0.6,100`,
    'game-1,2026-01-01T12:01:00.000Z,Player,2,2,1,safe,true,false,,random,lost,false,false,,5000,2,3,1,0.2,50',
    '',
  ]);
});

it('carries documents, unknown keys and unknown kinds of line through, and merges by time', async () => {
  const header = { format: 'minesweeper-history', version: 1 };
  const card = (updatedAt: number) => ({
    player: 'Ann',
    kind: 'later',
    key: 'a',
    updatedAt,
    value: 1,
    more: 2,
  });
  const values = [
    header,
    { ...game(0), race: { place: 2 } },
    { ...header, type: 'document', document: card(5) },
    { ...header, type: 'club', name: 'x' },
  ];
  const file = (items: object[]) => items.map((value) => JSON.stringify(value)).join('\n');
  const { store, counts } = await imported([
    file(values),
    file(values.with(2, { ...header, type: 'document', document: card(4) })),
  ]);
  expect(counts).toMatchObject({ added: 1, known: 1, documents: 1, failed: 0 });
  expect((await all(exportHistory(store))).map((line) => JSON.parse(line))).toEqual(values);
});

it('batches long records by their bytes', async () => {
  const store = new MemoryStore();
  const add = vi.spyOn(store, 'add');
  const long = games(5).map((one) => JSON.stringify({ ...one, note: 'x'.repeat(2.5e6) }));
  await imported([`${history.split('\n')[0]}\n${long.join('\n')}`], store);
  expect(Math.max(...add.mock.calls.map(([batch]) => batch.length))).toBeLessThanOrEqual(2);
});

it('keeps what it has read when it is stopped, and says so', async () => {
  const [store, stop] = [new MemoryStore(), new AbortController()];
  function* sources() {
    yield* fileSources([new File([history], 'first')]);
    stop.abort();
    yield* fileSources([new File([JSON.stringify(game(99))], 'second')]);
  }
  const counts = await importGames(store, sources(), { signal: stop.signal });
  expect(wordsOf(counts)).toMatch(/^Imported 8 games\. The import was stopped\./);
});

/** Changes the unpacked size that a zip of one file states, wherever it states it. */
function withStatedSize(zip: Buffer, real: number, stated: number) {
  const [from, to] = [real, stated].map((size) => Buffer.from(Uint32Array.of(size).buffer));
  for (let at = zip.indexOf(from); at >= 0; at = zip.indexOf(from, at + 4)) zip.set(to, at);
  return zip;
}

it('imports a zip, and names each file in it that is no good', async () => {
  const replay = convert({ record: playedGame(1, true, LEVELS.beginner) }, 'evf').bytes;
  const zip = await zipOf({
    '2020/扫雷.evf': replay,
    '2020/copy.evf': replay,
    '__MACOSX/2020/._copy.evf': 'x',
    'notes.txt': 'Not a replay.',
    'empty.avf': '',
    'cut.bak': replay.subarray(0, 60),
    'inner.zip': await zipOf({ a: replay }),
    'all.jsonl': history,
  });
  const { counts, problems } = await imported([zip]);
  expect(counts).toMatchObject({ added: 9, known: 1, failed: 3, otherFiles: 1 });
  expect(problems).toEqual([
    expect.stringMatching(/^file0.empty.avf: /),
    expect.stringMatching(/^file0.cut.bak: /),
    expect.stringMatching(/^file0.inner.zip: A zip/),
  ]);
});

it('refuses a zip that is too large, cut short or locked, or that hides its size', async () => {
  const size = 3_000_017;
  const large = () =>
    zipOf({ a: history.padEnd(size - Buffer.byteLength(history) + history.length) });
  const { problems, records } = await imported([
    withStatedSize(await large(), size, 3 * 2 ** 30),
    (await large()).subarray(0, 500),
    await zipOf({ a: history }, 'secret'),
    withStatedSize(await large(), size, 100),
  ]);
  expect(problems).toEqual([
    expect.stringMatching(/^file0: .*over 2 GB/),
    ...['file1', 'file2/a', 'file3/a'].map((name) =>
      expect.stringContaining(`${name}: The zip cannot be read`),
    ),
  ]);
  expect(records).toEqual([]);
});

it('imports each game of a replay set, up to where it is cut short', async () => {
  const members = [1, 2, 3].map((n) => {
    const replay = convert({ record: playedGame(n, true, LEVELS.beginner) }, 'evf').bytes;
    const length = Buffer.alloc(4);
    length.writeUInt32BE(replay.length);
    return Buffer.concat([Buffer.from(`${n}.evf\0`), length, replay]);
  });
  const { counts, problems } = await imported([
    Buffer.concat([Buffer.alloc(3), ...members]).subarray(0, -9),
  ]);
  expect([counts.added, problems]).toEqual([2, [expect.stringMatching(/^file0: Item 3: /)]]);
});
