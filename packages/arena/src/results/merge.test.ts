import { verbatim } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import type { Match } from '../match.ts';
import { gamesOf, type Shard } from '../shard.ts';
import { mergeShards } from './merge.ts';
import { plainStanding, standingsOf } from './standing.ts';

const match: Match = {
  version: '1.0.0',
  build: 'abc',
  entrants: [
    { kind: 'bot', name: 'simple' },
    { kind: 'program', name: './mine', fingerprint: '1' },
  ],
  spec: { width: 9, height: 9, mines: 10 },
  rules: { firstMove: 'safe', cascade: true },
  seed: 'a',
  games: 31,
};

function shardFile(shard: Shard, changes: Partial<Match> = {}, unplayed = 0) {
  const { first, count } = gamesOf(shard, changes.games ?? match.games);
  const common = {
    games: count - unplayed,
    cpuMs: 2 * count,
    timedGames: count,
    efficiencySum: 5e6,
  };
  const firstFault = { game: first + 2, reason: verbatim(`in part ${shard[0]}`) };
  const standings = standingsOf({ ...match, ...changes }, shard, [
    { ...common, wins: 4, faults: 0, beat: [0, 2] },
    { ...common, wins: 5, faults: 1, firstFault, beat: [3, 0] },
  ]);
  return {
    name: `${shard[0]}.json`,
    text: standings.map((standing) => `${JSON.stringify(plainStanding(standing))}\n`).join(''),
  };
}

const [one, two, three] = [1, 2, 3].map((part) => shardFile([part, 3]));

describe('merging', () => {
  it('adds the shards up, in any order and in any files', () => {
    const joined = { name: 'both', text: `${three.text}\n${one.text}`.replaceAll('\n', '\r\n') };
    expect(mergeShards([two, joined])).toMatchObject([
      {
        bot: 'simple',
        games: 31,
        wins: 12,
        winRate: 12 / 31,
        cpuMsPerGame: 2,
        efficiency: 125,
        shard: [1, 1],
      },
      { bot: './mine', wins: 15, faults: 3, difference: 3 / 31, firstFault: { game: 2 } },
    ]);
  });

  const edited = (from: string, to: string) => ({ ...two, text: two.text.replace(from, to) });

  it.each([
    ['missing shard 2/3', [one, three]],
    ['missing shards 1/3, 2/3', [three]],
    ['and 999999991 more', [shardFile([1, 1e9], { games: 1e11 })]],
    ['"./mine" is missing shard 2/3', [one, { ...two, text: two.text.split('\n')[0] }, three]],
    ['shard 2/3 is repeated', [one, two, two, three]],
    ['differ in seed', [one, shardFile([2, 3], { seed: 'b' }), three]],
    ['differ in effort', [one, shardFile([2, 3], { effort: 2 }), three]],
    ['differ in version', [one, shardFile([2, 3], { version: '1.1.0' }), three]],
    ['differ in build', [one, shardFile([2, 3], { build: 'abd' }), three]],
    ["differ in the bots' files", [one, edited('"fingerprint":"1"', '"fingerprint":"2"'), three]],
    ['differ in bots', [one, shardFile([2, 3], { entrants: match.entrants.toReversed() }), three]],
    ['differ in number of games', [one, two, shardFile([3, 3], { games: 32 })]],
    ['differ in number of shards', [one, shardFile([2, 2])]],
    ['has 9 of its 10 games', [one, shardFile([2, 3], {}, 1), three]],
    ['2.json is empty', [one, { ...two, text: '\n' }, three]],
    ['line 2 of 2.json is not a result', [one, { ...two, text: two.text.slice(0, -9) }, three]],
    ['line 1 of 2.json is not a result', [one, edited('"wins":4', '"wins":40'), three]],
  ])('refuses with "%s"', (message, files) => {
    expect(() => mergeShards(files)).toThrow(message);
  });
});
