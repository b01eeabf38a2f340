import { boardAfter, figuresOf, LEVELS } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { describe, expect, it } from 'vitest';
import { simulatedGame } from '../../test/simulated-player.ts';
import { recognise } from '../patterns/recognise.ts';
import { reviewGame } from '../review/review-game.ts';
import { addGames } from './add-games.ts';
import { clickUsesOf } from './click-uses.ts';
import { insightsOf } from './insights.ts';
import { insightsPage } from './page.ts';
import { emptyTally } from './tally.ts';

const SPEC = { width: 12, height: 12, mines: 27 };

const gamesOf = (habits, count = 20, seed = 'habits', spec = SPEC) =>
  Array.from({ length: count }, (_, index) => simulatedGame(spec, seed, index, habits));
const insightsFrom = (games) => insightsOf(addGames(emptyTally(), games));
const kindsIn = ({ advice }) => advice.map(({ kind }) => kind);
const summaryOf = (insights) => insightsPage(insights).summary.map(english).join(' ');

describe('advice', () => {
  describe.each(['one seed', 'another'])('on %s', (seed) => {
    it.each([
      ['errors', { carelessness: 30 }],
      ['guesses', { guessesBadly: true }],
      ['pattern', { stallsAt: ['1-1', '1-2', '1-2-1', '1-2-2-1', 'reduced', 'chain', 'count'] }],
      ['flags', { flags: 'unused' }],
      ['clicks', { emptyChords: 40 }],
      ['pace', { paceMs: 2000 }],
    ])('finds the planted weakness %s in twenty games, and no other', (kind, habits) => {
      const games = gamesOf(habits, 20, seed);
      const insights = insightsFrom(games);
      expect(kindsIn(insights)).toEqual([kind]);

      const [{ headline, evidence, example, share }] = insights.advice;
      expect([headline, ...evidence, example.caption].map(english).join(' ')).not.toMatch(
        /undefined|NaN|[{}]|\s[\s.,]/,
      );
      expect(share).toBeGreaterThan(0);
      const game = games.find(({ id }) => id === example.gameId);
      expect(example.position).toEqual(boardAfter(game, example.index).view.toPosition());
      expect(game.moves[example.index]).toMatchObject({ x: example.cell[0], y: example.cell[1] });
    });

    it.each([
      ['without flags', {}, SPEC],
      ['who flags to chord', { flags: 'chorded' }, SPEC],
      ['on Beginner', {}, LEVELS.beginner],
      ['with a stray click now and then', { emptyChords: 4, paceMs: 900 }, SPEC],
    ])('invents none for a sound player %s', (_, habits, spec) => {
      const insights = insightsFrom(gamesOf(habits, 30, seed, spec));
      expect(insights).toMatchObject({ advice: [], losses: { error: 0 } });
      expect(summaryOf(insights)).toContain('No habit stands out');
    });
  });

  it('never says that a habit cost more wins than there were losses', () => {
    const tally = addGames(emptyTally(), gamesOf({ carelessness: 30 }));
    const [{ cost }] = insightsOf({ ...tally, endings: { won: 19, luck: 0, error: 1 } }).advice;
    expect(cost.wins).toBeLessThanOrEqual(1);
  });

  it('names the one pattern that stalls a player, and shows it', () => {
    const { advice, patterns } = insightsFrom(gamesOf({ stallsAt: ['1-2'] }, 30));
    expect(advice).toMatchObject([{ kind: 'pattern', lesson: '1-2', theme: '1-2' }]);
    expect(recognise(advice[0].example.position).pattern).toBe('1-2');
    const slow = patterns.filter(({ medianMs }) => medianMs > 1000);
    expect(slow.map(({ pattern }) => pattern)).toEqual(['1-2']);
  });

  it('ranks habits by their cost', () => {
    expect(kindsIn(insightsFrom(gamesOf({ paceMs: 4000, emptyChords: 20 })))).toEqual([
      'pace',
      'clicks',
    ]);
    expect(
      kindsIn(insightsFrom(gamesOf({ paceMs: 1300, flags: 'unused', carelessness: 100 })))[0],
    ).toBe('errors');
  });

  it('says so when there are too few games', () => {
    const insights = insightsFrom(gamesOf({ carelessness: 200 }, 19));
    expect(insights.advice).toEqual([]);
    expect(summaryOf(insights)).toContain(
      'Advice needs at least 20 games. Finish 1 more game first.',
    );
    expect(insightsPage(insightsFrom([])).tables).toEqual([]);
  });

  it('does not take time away from the board for thinking', () => {
    const games = gamesOf({ stallsAt: ['1-1', '1-2'], paceMs: 20_000 }, 3);
    const { patterns } = insightsFrom(games);
    expect(patterns[1]).toMatchObject({ pattern: '1-1', medianMs: null });
    expect(patterns[1].met).toBeGreaterThan(0);
  });
});

describe('the figures', () => {
  const games = gamesOf({ carelessness: 10, flags: 'chorded', emptyChords: 10 }, 44);
  const insights = insightsFrom(games);

  it('agree with the reviews of the same games', () => {
    const reviews = games.map((game) => reviewGame(game));
    const saying = (start) => reviews.filter(({ summary }) => summary.startsWith(start)).length;
    expect(insights).toMatchObject({
      games: 44,
      won: saying('Won'),
      losses: { luck: saying('Lost to bad luck'), error: saying('Lost to an error') },
    });
    for (const { pattern, met, missed } of insights.patterns) {
      const moves = reviews
        .flatMap((review) => review.moves)
        .filter((move) => move.pattern === pattern);
      expect([met, missed]).toEqual([moves.length, moves.filter(({ better }) => better).length]);
    }
  });

  it('give each click one use', () => {
    const sum = (some, figure) => some.reduce((total, game) => total + figure(game), 0);
    const won = games.filter(({ outcome }) => outcome === 'won');
    const chords = sum(
      games,
      ({ moves }) => moves.filter(({ action }) => action === 'chord').length,
    );
    expect(insights.clicks).toMatchObject({
      total: sum(games, (game) => figuresOf(game).clicks),
      chords,
      emptyChords: sum(games, ({ clicks }) => clicks.double) - chords,
      zini: sum(won, (game) => figuresOf(game).zini),
    });
  });

  it('tell a flag that a chord used from one that was left, or taken back', () => {
    const moves = ['flag 0 0', 'flag 5 5', 'flag 2 2', 'unflag 2 2', 'chord 1 1', 'flag 1 0'].map(
      (typed) => {
        const [action, x, y] = typed.split(' ');
        return { action, x: Number(x), y: Number(y) };
      },
    );
    expect(clickUsesOf({ ...SPEC, moves, clicks: { left: 2, right: 5, double: 4 } })).toEqual({
      uses: {
        opens: 0,
        chords: 1,
        usedFlags: 1,
        unusedFlags: 2,
        flagsTakenBack: 2,
        emptyChords: 3,
        otherIdle: 2,
      },
      unusedFlags: [1, 5],
    });
  });

  it('have the median time of the moves themselves', () => {
    const plain = gamesOf({}, 5);
    const waits = plain
      .flatMap((game) =>
        reviewGame(game).moves.map((move, i, all) => ({
          ...move,
          ms: move.timeMs - all[i - 1]?.timeMs,
        })),
      )
      .filter(({ pattern }) => pattern === 'one')
      .map(({ ms }) => ms)
      .sort((a, b) => a - b);
    expect(
      Math.abs(insightsFrom(plain).patterns[0].medianMs - waits[waits.length >> 1]),
    ).toBeLessThanOrEqual(10);
  });

  it('split the losses by period, in order of date', () => {
    expect(insights.trend.map(({ from, to, games }) => `${from} ${to} ${games}`)).toEqual([
      '2026-01-01 2026-01-01 10',
      '2026-01-02 2026-01-02 10',
      '2026-01-03 2026-01-03 10',
      '2026-01-04 2026-01-05 14',
    ]);
    expect(insightsFrom(games.toReversed()).trend).toEqual(insights.trend);
  });

  it('leave out assisted, reopened and unfinished games, and those of bots', () => {
    const others = [
      { assists: ['bot'] },
      { assists: ['hint'] },
      { continues: 'abc' },
      { outcome: 'unfinished' },
    ].map((change) => ({ ...games[0], ...change }));
    expect(insightsFrom([...games, ...others])).toEqual({ ...insights, leftOut: 4 });
  });
});
