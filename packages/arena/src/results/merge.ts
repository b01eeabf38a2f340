import { isDeepStrictEqual } from 'node:util';
import { MinesweeperError } from '@minesweeper/core';
import * as v from 'valibot';
import type { Match } from '../match.ts';
import { gamesOf, WHOLE } from '../shard.ts';
import { addTallies, NO_GAMES, standingsOf, type Standing } from './standing.ts';

/** What `arena --json` printed, for one shard or several. */
export interface ResultFile {
  readonly name: string;
  readonly text: string;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(count, v.minValue(1));

const resultLine = v.pipe(
  v.object({
    ...{ games: count, wins: count, faults: count, gained: count, lost: count, timedGames: count },
    firstFault: v.optional(v.object({ game: positive, reason: v.string() })),
    cpuMs: v.pipe(v.number(), v.finite(), v.minValue(0)),
    efficiencySum: count,
    seat: count,
    shard: v.tuple([positive, positive]),
    match: v.looseObject({
      version: v.string(),
      entrants: v.array(v.object({ kind: v.picklist(['bot', 'program']), name: v.string() })),
      spec: v.object({ width: positive, height: positive, mines: positive }),
      rules: v.looseObject({ firstMove: v.string(), cascade: v.boolean() }),
      seed: v.string(),
      games: positive,
    }),
  }),
  v.check(({ seat, match, shard }) => seat < match.entrants.length && shard[0] <= shard[1]),
  v.check(({ games, wins, faults }) => wins + faults <= games),
  v.check(({ games, wins, gained, lost }) => gained <= wins && lost <= games - wins),
);

type Line = v.InferOutput<typeof resultLine> & { readonly place: string };

const SETTING_NAMES: Readonly<Record<keyof Match, string>> = {
  version: 'version',
  entrants: 'bots',
  spec: 'board',
  rules: 'rules',
  seed: 'seed',
  layout: 'layout',
  games: 'number of games',
  effort: 'effort',
  timeoutMs: 'timeout',
};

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

function readLines({ name, text }: ResultFile): Line[] {
  const lines = text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const place = `line ${index + 1} of ${name}`;
    try {
      return { ...v.parse(resultLine, JSON.parse(line.trim())), place };
    } catch {
      throw refusal(`${place} is not a result of "arena --json". Run each shard with --json`);
    }
  });
  if (lines.length === 0) throw refusal(`${name} is empty. Run its shard again, with --json`);
  return lines;
}

function checkBelongs({ match, shard, games, place }: Line, model: Line): void {
  const differing = Object.entries(SETTING_NAMES)
    .filter(([key]) => !isDeepStrictEqual(match[key], model.match[key]))
    .map(([, name]) => name);
  if (shard[1] !== model.shard[1]) differing.push('number of shards');
  if (differing.length > 0) {
    throw refusal(
      `${place} does not match ${model.place}: they differ in ${differing.join(', ')}. Give every shard the same options`,
    );
  }
  const expected = gamesOf(shard, match.games).count;
  if (games !== expected) {
    throw refusal(
      `shard ${shard.join('/')} (${place}) has ${games} of its ${expected} games. Run it again`,
    );
  }
}

function checkEachOnce(lines: readonly Line[], parts: number, bot: string): void {
  const seen = new Map<number, Line>();
  for (const line of lines) {
    const earlier = seen.get(line.shard[0]);
    if (earlier) {
      throw refusal(
        `shard ${line.shard.join('/')} is repeated, at ${earlier.place} and ${line.place}. Give each shard once`,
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
  const which = missing.length === 1 ? `shard ${missing[0]}` : `shards ${missing.join(', ')}`;
  throw refusal(`"${bot}" is missing ${which}${more > 0 ? ` and ${more} more` : ''}`);
}

function refusal(reason: string): MinesweeperError {
  return new MinesweeperError('bad-file', `Cannot merge: ${reason}.`);
}
