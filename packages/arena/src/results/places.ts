import { differenceInterval } from './intervals.ts';

interface Paired {
  readonly games: number;
  readonly wins: number;
  readonly beat: readonly number[];
  readonly dropped?: unknown;
}

/**
 * Each seat's place. Going down by wins, a bot shares the place above it unless a bot in that place
 * is clearly better, which is when the interval of their difference leaves out 0. So no two bots in
 * one place can be told apart, and more wins never give a worse place.
 */
export function placesOf(tallies: readonly Paired[]): (number | null)[] {
  const isClearlyBetter = (a: number, b: number): boolean =>
    differenceInterval(tallies[a].beat[b] ?? 0, tallies[b].beat[a] ?? 0, tallies[a].games)[0] > 0;
  const seats = [...tallies.keys()].filter((seat) => !tallies[seat].dropped);
  const winCounts = [...new Set(seats.map((seat) => tallies[seat].wins))].sort((a, b) => b - a);
  const places: (number | null)[] = tallies.map(() => null);
  let place = 1;
  let sharing: number[] = [];
  for (const wins of winCounts) {
    const equals = seats.filter((seat) => tallies[seat].wins === wins);
    if (sharing.some((above) => equals.some((seat) => isClearlyBetter(above, seat)))) {
      place += sharing.length;
      sharing = [];
    }
    sharing.push(...equals);
    for (const seat of equals) places[seat] = place;
  }
  return places;
}
