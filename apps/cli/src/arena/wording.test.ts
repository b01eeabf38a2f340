import { standingsOf, type Match } from '@minesweeper/arena';
import { verbatim } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import { describeFault, describeProgress, resultTable } from './wording.ts';

const match: Match = {
  version: '1.0.0',
  build: 'abc',
  entrants: [
    { kind: 'bot', name: 'simple' },
    { kind: 'program', name: 'bot\x1b[2J' },
  ],
  spec: { width: 9, height: 9, mines: 10 },
  rules: { firstMove: 'safe', cascade: true },
  seed: 'a',
  games: 8000,
};
const firstFault = { game: 7, reason: verbatim('No.\x07') };
const standings = standingsOf(
  match,
  [1, 2],
  [
    {
      games: 2000,
      wins: 1000,
      faults: 0,
      beat: [0, 50],
      cpuMs: 250,
      timedGames: 2000,
      efficiencySum: 0.9e9,
    },
    {
      games: 2000,
      wins: 1100,
      faults: 2,
      firstFault,
      beat: [150, 0],
      cpuMs: 0,
      timedGames: 0,
      efficiencySum: 1.32e9,
    },
  ],
);

describe('the wording of results', () => {
  it('is a table of rates and one of differences', () => {
    expect(resultTable(standings)).toEqual([
      '2,000 of 4,000 games on 9x9/10, shard 1/2, first move safe, seed "a"',
      '',
      'Bot       Wins  Win rate      95% interval  Efficiency  CPU/game  Faults',
      'simple   1,000    50.00%  47.81% to 52.19%       90.0%  0.125 ms       0',
      'bot\ufffd[2J  1,100    55.00%  52.81% to 57.17%      120.0%         -       2',
      '',
      'Against simple  Points    95% interval  Gained  Lost',
      'bot\ufffd[2J          +5.00  +3.62 to +6.37     150    50',
    ]);
  });

  it('keeps the sign of a tiny difference', () => {
    const close = { ...standings[1], difference: 0, differenceInterval: [-1e-5, 2e-5] as const };
    expect(resultTable([standings[0], close]).at(-1)).toContain(' 0.00  -0.001 to +0.002 ');
  });

  it('names the first fault', () => {
    expect(standings.map(describeFault)).toEqual([
      [],
      [
        'bot\ufffd[2J had 2 faults, the first in game 7: No.\ufffd',
        expect.stringContaining('--seed a --games 7 --shard 7/7'),
      ],
    ]);
  });

  it('tells how far a run is', () => {
    expect(describeProgress(standings, 180_000)).toBe(
      '2,000/4,000 games, 50.00% 55.00%, 2 faults, 3 min left',
    );
  });
});
