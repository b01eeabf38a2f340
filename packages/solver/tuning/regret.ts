// pnpm regret [GAMES] [PLAY_OUTS] [SEED]: what the guesses of `best` give away on classic Expert,
// in points of win rate, by kind of position. It prints the table so far after every 20 games.
import { LEVELS, seededRandom } from '@minesweeper/core';
import { solveRegion, wholeBoard } from '../src/endgame/endgame.ts';
import type { Guess } from '../src/guessing/guess.ts';
import type { Field } from '../src/knowledge/field.ts';
import { OPEN } from '../src/knowledge/states.ts';
import { PlayOuts } from '../src/win-chance/play-outs.ts';

const [games = 200, playOutCount = 64] = process.argv.slice(2, 4).map(Number);
const seed = process.argv[4] ?? 'regret';
const spec = LEVELS.expert;
const RIVALS = 3;
/** A rival replaces the guess only if it leads by this many standard errors. */
const CLEAR_LEAD = 1;
const SEARCHED_LAYOUTS = 30_000;
const SEARCH_STEPS = 300_000_000;

const KINDS = [
  'opening',
  'middle',
  'late',
  'just beyond the search',
  'forced or searched',
] as const;
type Kind = (typeof KINDS)[number];

const player = new PlayOuts(spec, 1);
const judge = new PlayOuts(spec, 0.25);
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const errorOf = (values: number[]): number =>
  Math.sqrt((mean(values.map((value) => value ** 2)) - mean(values) ** 2) / (values.length - 1));

function rowsOf(field: Field): string[] {
  const glyph = (cell: number): string | number =>
    field.state[cell] === OPEN ? field.shown[cell] : '*';
  return Array.from({ length: spec.height }, (_, y) =>
    Array.from({ length: spec.width }, (_, x) => glyph(field.cellAt(x, y))).join(''),
  );
}

/** The best rival is picked on one half of the play-outs and valued on the other, both ways round. */
function regretByPlayOuts(rows: string[], cells: number[], name: string): number {
  const [own, ...rivals] = cells.map((cell) =>
    Array.from(
      { length: playOutCount },
      (_, i) => judge.play(rows, [cell], `${name} ${i}`, Infinity).chance,
    ),
  );
  const leads = rivals.map((results) => results.map((result, i) => result - own[i]));
  const half = (values: number[], side: number): number[] =>
    values.filter((_, i) => i % 2 === side);
  return mean(
    [0, 1].map((side) => {
      const clearness = (lead: number[]): number =>
        mean(half(lead, side)) - CLEAR_LEAD * errorOf(half(lead, side));
      const [best] = leads.toSorted((a, b) => clearness(b) - clearness(a));
      return clearness(best) > 0 ? mean(half(best, 1 - side)) : 0;
    }),
  );
}

function regretOf(
  { cell, compared, unavoidable }: Guess,
  rows: string[],
  name: string,
): [Kind, number] {
  if (!compared || unavoidable) return ['forced or searched', 0];
  judge.load(rows);
  const { counter, field } = judge;
  judge.decideProven();
  if (counter.logLayouts < Math.log(SEARCHED_LAYOUTS)) {
    const whole = wholeBoard(counter);
    const solved = solveRegion(counter, whole, SEARCH_STEPS, [[cell]]);
    if (solved)
      return ['just beyond the search', (solved.wins - solved.winsByMove[0]) / whole.layouts];
  }
  const unknown = field.unknownCount / (spec.width * spec.height);
  const kind = unknown > 0.9 ? 'opening' : unknown > 0.25 ? 'middle' : 'late';
  const rivals = compared.map((rival) => rival.cell).filter((rival) => rival !== cell);
  return [kind, regretByPlayOuts(rows, [cell, ...rivals.slice(0, RIVALS)], name)];
}

const covered = Array.from({ length: spec.height }, () => '*'.repeat(spec.width));
const firstSafety = 1 - spec.mines / (spec.width * spec.height);
const tallies = KINDS.map((kind) => ({ kind, guesses: 0, regrets: [] as number[] }));
for (let game = 0; game < games; game++) {
  for (const { regrets } of tallies) regrets.push(0);
  player.play(
    covered,
    [player.field.cellAt(0, 0)],
    `${seed} ${game}`,
    Infinity,
    (guess, chanceSoFar) => {
      // A guess counts as often as a real game lives to see it. Judging only that share of them
      // spends the play-outs where they matter.
      const name = `${seed} ${game} ${guess.cell}`;
      if (seededRandom(name)(1000) >= (1000 * chanceSoFar) / firstSafety) return;
      const [kind, regret] = regretOf(guess, rowsOf(player.field), name);
      const tally = tallies[KINDS.indexOf(kind)];
      tally.guesses++;
      tally.regrets[game] += 100 * regret;
    },
  );
  if ((game + 1) % 20 > 0 && game + 1 < games) continue;
  console.log(`${game + 1} games, ${(process.cpuUsage().user / 1e6).toFixed(0)} s of CPU`);
  for (const { kind, guesses, regrets } of tallies) {
    const figure = `${mean(regrets).toFixed(3)} ± ${(1.96 * errorOf(regrets)).toFixed(3)}`;
    console.log(`  ${kind}: ${figure} points a game, in ${guesses} guesses`);
  }
}
