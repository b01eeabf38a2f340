import { describe, expect, it } from 'vitest';
import { Ledger, LOST, WON } from './ledger.ts';

describe('a ledger', () => {
  it('counts only the games that every bot has played', () => {
    const ledger = Ledger.open({ first: 10, count: 4 }, 2);
    ledger.setOutcome(0, 11, LOST);
    for (const index of [10, 12, 13]) ledger.setWin(0, index, 1.25);
    ledger.setFault(1, 10, 'first');
    ledger.setOutcome(1, 11, WON);
    ledger.setFault(1, 12, 'second');
    expect(ledger.nextGame(1)).toBe(13);
    expect(ledger.tallies()).toMatchObject([
      { games: 3, wins: 2, faults: 0, efficiencySum: 2_500_000 },
      {
        games: 3,
        wins: 1,
        faults: 2,
        gained: 1,
        lost: 2,
        firstFault: { game: 11, reason: 'first' },
      },
    ]);
  });

  it('cuts a long reason between characters, and keeps it from the next bot', () => {
    const ledger = Ledger.open({ first: 0, count: 1 }, 2);
    ledger.setFault(1, 0, 'short');
    ledger.setFault(0, 0, '€'.repeat(1000));
    const reasons = ledger.tallies().map(({ firstFault }) => firstFault?.reason);
    expect(reasons).toEqual([expect.stringMatching(/^€+$/), 'short']);
  });

  it('has copies that later entries do not reach', () => {
    const ledger = Ledger.open({ first: 0, count: 2 }, 1);
    ledger.setOutcome(0, 0, WON);
    const copy = ledger.copy();
    ledger.setOutcome(0, 1, WON);
    expect(copy.tallies()).toMatchObject([{ games: 1, wins: 1 }]);
  });
});
