import { english, type Message } from '@minesweeper/messages';
import type { Match } from '../match.ts';
import type { Shard } from '../shard.ts';
import { differenceInterval, winRateInterval, type Interval } from './intervals.ts';
import { placesOf } from './places.ts';

export interface Fault {
  /** From 1. */
  readonly game: number;
  readonly reason: Message;
}

/** One bot's counts over some games. Tallies add up exactly, in any order. */
export interface Tally {
  readonly games: number;
  readonly wins: number;
  readonly faults: number;
  readonly firstFault?: Fault;
  /** Why the bot was taken out of a contest, if it was. */
  readonly dropped?: Message;
  /** For each seat, the games that this bot won and that seat's bot did not. */
  readonly beat: readonly number[];
  readonly cpuMs: number;
  /** The games that `cpuMs` covers: a fault takes the measurement in progress with it. */
  readonly timedGames: number;
  /** 3BV over clicks, added up over the won games. It is in whole millionths, so that sums are exact. */
  readonly efficiencySum: number;
}

export const EFFICIENCY_UNITS = 1_000_000;

export const NO_GAMES: Tally = {
  games: 0,
  wins: 0,
  faults: 0,
  beat: [],
  cpuMs: 0,
  timedGames: 0,
  efficiencySum: 0,
};

export function addTallies(a: Tally, b: Tally): Tally {
  const aIsEarlier = (a.firstFault?.game ?? Infinity) < (b.firstFault?.game ?? Infinity);
  return {
    games: a.games + b.games,
    wins: a.wins + b.wins,
    faults: a.faults + b.faults,
    firstFault: aIsEarlier ? a.firstFault : b.firstFault,
    dropped: a.dropped ?? b.dropped,
    beat: (a.beat.length > 0 ? a : b).beat.map((_, i) => (a.beat[i] ?? 0) + (b.beat[i] ?? 0)),
    cpuMs: a.cpuMs + b.cpuMs,
    timedGames: a.timedGames + b.timedGames,
    efficiencySum: a.efficiencySum + b.efficiencySum,
  };
}

/** A bot's line of the result. It holds all that merging needs. */
export interface Standing extends Tally {
  readonly bot: string;
  /** From 1, and shared by bots that the games cannot tell apart. A dropped bot has none. */
  readonly place: number | null;
  readonly winRate: number;
  readonly interval: Interval;
  /** The mean over the won games, as a percentage; null if none was won. */
  readonly efficiency: number | null;
  readonly cpuMsPerGame: number;
  /** Games that this bot won and the first bot lost. */
  readonly gained: number;
  /** Games that this bot lost and the first bot won. */
  readonly lost: number;
  /** This bot's win rate less the first bot's. The first bot has none. */
  readonly difference?: number;
  readonly differenceInterval?: Interval;
  /** The bot's index among the match's entrants. */
  readonly seat: number;
  readonly shard: Shard;
  readonly match: Match;
}

export function standingsOf(match: Match, shard: Shard, tallies: readonly Tally[]): Standing[] {
  const places = placesOf(tallies);
  return tallies.map((tally, seat) => {
    const { games, wins, faults, firstFault, dropped, beat, cpuMs, timedGames, efficiencySum } =
      tally;
    const isPaired = seat > 0 && !dropped && !tallies[0].dropped;
    const [gained, lost] = isPaired ? [beat[0] ?? 0, tallies[0].beat[seat] ?? 0] : [0, 0];
    return {
      bot: match.entrants[seat].name,
      place: places[seat],
      games,
      wins,
      winRate: wins / (games || 1),
      interval: winRateInterval(wins, games),
      efficiency: wins > 0 ? (100 * efficiencySum) / EFFICIENCY_UNITS / wins : null,
      cpuMsPerGame: cpuMs / (timedGames || 1),
      faults,
      ...(firstFault && { firstFault }),
      ...(dropped && { dropped }),
      ...(isPaired && {
        difference: (gained - lost) / (games || 1),
        differenceInterval: differenceInterval(gained, lost, games),
      }),
      ...{ gained, lost, beat, cpuMs, timedGames, efficiencySum, seat, shard, match },
    };
  });
}

/** A Standing as `--json` prints it, with its sentences in English. */
export type PlainStanding = Omit<Standing, 'firstFault' | 'dropped'> & {
  readonly firstFault?: { readonly game: number; readonly reason: string };
  readonly dropped?: string;
};

export function plainStanding(standing: Standing): PlainStanding {
  const { firstFault, dropped } = standing;
  return {
    ...standing,
    firstFault: firstFault && { game: firstFault.game, reason: english(firstFault.reason) },
    dropped: dropped && english(dropped),
  };
}
