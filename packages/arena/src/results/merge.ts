import { isDeepStrictEqual } from 'node:util';
import { MinesweeperError } from '@minesweeper/core';
import { listOf, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/bot-faults';
import * as v from 'valibot';
import type { Match } from '../match.ts';
import { gamesOf, WHOLE } from '../shard.ts';
import { addTallies, NO_GAMES, standingsOf, type Standing } from './standing.ts';

/** What `arena --json` printed, for one shard or several. */
export interface ResultFile {
  readonly name: Message | string;
  readonly text: string;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));
const sentence = v.pipe(v.string(), v.transform(verbatim));
const cell = v.tuple([count, count]);

const resultLine = v.pipe(
  v.object({
    ...{ games: count, wins: count, faults: count, beat: v.array(count), timedGames: count },
    firstFault: v.optional(v.object({ game: positive, reason: sentence })),
    dropped: v.optional(sentence),
    cpuMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
    efficiencySum: count,
    seat: count,
    shard: v.tuple([positive, positive]),
    match: v.looseObject({
      version: v.string(),
      build: v.string(),
      entrants: v.array(
        v.object({
          kind: v.picklist(['bot', 'program']),
          name: v.string(),
          file: v.optional(v.string()),
          sandbox: v.optional(v.string()),
          fingerprint: v.optional(v.string()),
        }),
      ),
      spec: v.object({ width: positive, height: positive, mines: positive }),
      rules: v.looseObject({ firstMove: v.string(), cascade: v.boolean() }),
      seed: v.string(),
      layout: v.optional(v.object({ mines: v.array(cell), start: v.optional(cell) })),
      games: positive,
    }),
  }),
  v.check(({ seat, match, shard }) => seat < match.entrants.length && shard[0] <= shard[1]),
  v.check(({ games, wins, faults }) => wins + faults <= games),
  v.check(
    ({ wins, beat, match }) =>
      beat.length <= match.entrants.length && beat.every((games) => games <= wins),
  ),
);

type Line = v.InferOutput<typeof resultLine> & { readonly place: Message };

const SETTINGS = [
  'version',
  'build',
  'spec',
  'rules',
  'seed',
  'layout',
  'games',
  'effort',
  'timeoutMs',
] satisfies (keyof Match)[];

/** What shards have to agree on. A hand-in's path is left out, since it may differ between machines. */
function settingsOf({ match, shard }: Line): Record<string, unknown> {
  return {
    ...Object.fromEntries(SETTINGS.map((key) => [key, match[key]])),
    entrants: match.entrants.map(({ kind, name }) => [kind, name]),
    code: Object.fromEntries(
      match.entrants.flatMap(({ name, fingerprint }) => (fingerprint ? [[name, fingerprint]] : [])),
    ),
    shards: shard[1],
  };
}

/** The result of the whole run. Refuses shards that are missing, repeated, cut short or foreign. */
export function mergeShards(files: readonly ResultFile[]): Standing[] {
  const lines = files.flatMap(readLines);
  const [model] = lines;
  for (const line of lines) checkBelongs(line, model);
  const tallies = model.match.entrants.map(({ name }, seat) => {
    const own = lines.filter((line) => line.seat === seat);
    checkEachOnce(own, model.shard[1], name);
    return own.reduce(addTallies, NO_GAMES);
  });
  return standingsOf(model.match as Match, WHOLE, tallies);
}

function readLines({ name, text: contents }: ResultFile): Line[] {
  const lines = contents.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const place = text.lineOfFile({ line: index + 1, file: name });
    try {
      return { ...v.parse(resultLine, JSON.parse(line.trim())), place };
    } catch {
      throw refusal(text.mergeNotResult({ place }));
    }
  });
  if (lines.length === 0) throw refusal(text.mergeEmpty({ file: name }));
  return lines;
}

function checkBelongs(line: Line, model: Line): void {
  const { match, shard, games, place, dropped } = line;
  const wanted = settingsOf(model);
  const differing = Object.entries(settingsOf(line))
    .filter(([key, value]) => !isDeepStrictEqual(value, wanted[key]))
    .map(([key]) => text.setting({ key }));
  if (differing.length > 0) {
    throw refusal(
      text.mergeDiffers({ place, other: model.place, settings: listOf(differing, 'comma') }),
    );
  }
  const expected = gamesOf(shard, match.games).count;
  if (games !== expected && !dropped) {
    throw refusal(text.mergeShort({ shard: shard.join('/'), place, games, expected }));
  }
}

function checkEachOnce(lines: readonly Line[], parts: number, bot: string): void {
  const seen = new Map<number, Line>();
  for (const line of lines) {
    const earlier = seen.get(line.shard[0]);
    if (earlier) {
      throw refusal(
        text.mergeRepeated({
          shard: line.shard.join('/'),
          earlier: earlier.place,
          place: line.place,
        }),
      );
    }
    seen.set(line.shard[0], line);
  }
  if (seen.size === parts) return;
  const missing: string[] = [];
  for (let part = 1; part <= parts && missing.length < 8; part++) {
    if (!seen.has(part)) missing.push(`${part}/${parts}`);
  }
  const more = parts - seen.size - missing.length;
  const shards = listOf(missing, 'comma');
  throw refusal(
    more > 0
      ? text.mergeMissingMore({ bot, shards, more })
      : text.mergeMissing({ bot, count: missing.length, shards }),
  );
}

function refusal(reason: Message): MinesweeperError {
  return new MinesweeperError('bad-file', reason);
}
