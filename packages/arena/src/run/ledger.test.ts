import { verbatim } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import { Ledger, LOST, WON } from './ledger.ts';

describe('a ledger', () => {
  it('counts only the games that every bot has played', () => {
    const ledger = Ledger.open({ first: 10, count: 4 }, 2);
    ledger.setOutcome(0, 11, LOST);
    for (const index of [10, 12, 13]) ledger.setWin(0, index, 1.25);
    ledger.setFault(1, 10, verbatim('first'));
    ledger.setOutcome(1, 11, WON);
    ledger.setFault(1, 12, verbatim('second'));
    expect(ledger.nextGame(1)).toBe(13);
    expect(ledger.tallies()).toMatchObject([
      { games: 3, wins: 2, faults: 0, beat: [0, 2], efficiencySum: 2_500_000 },
      {
        games: 3,
        wins: 1,
        faults: 2,
        beat: [1, 0],
        firstFault: { game: 11, reason: verbatim('first') },
      },
    ]);
  });

  it('does not wait for a bot that has been dropped', () => {
    const ledger = Ledger.open({ first: 0, count: 2 }, 2);
    ledger.setOutcome(0, 0, WON);
    ledger.setOutcome(0, 1, LOST);
    ledger.setFault(1, 0, verbatim('No.'));
    expect(ledger.tallies((seat) => seat === 1)).toMatchObject([{ games: 2 }, { games: 1 }]);
  });

  it('has copies that later entries do not reach', () => {
    const ledger = Ledger.open({ first: 0, count: 2 }, 1);
    ledger.setOutcome(0, 0, WON);
    const copy = ledger.copy();
    ledger.setOutcome(0, 1, WON);
    expect(copy.tallies()).toMatchObject([{ games: 1, wins: 1 }]);
  });
});
