// pnpm regret [GAMES] [SEED]: what the close calls of `best` give away on classic Expert, in points
// of win rate, by kind of position.
//
// One position's play-outs are far too noisy to name its best cell. But the errors of the scores show
// in two independent halves of the play-outs, and the noise does not, so over many positions the
// halves' covariance gives the size of those errors. The regret is what a chooser who knew them would
// gain, if they are normally distributed.
import { LEVELS, seededRandom } from '@minesweeper/core';
import { meanOf, USUAL_DEVIATIONS } from '../src/win-chance/interval.ts';
import { closeCallsIn } from './close-calls.ts';
import { judge, type JudgedCall } from './judged-calls.ts';
import { centred, dot } from './regression.ts';

/** By the share of the board that is still unknown. */
const KINDS = [
  { name: 'opening', least: 0.9, most: 1 },
  { name: 'middle', least: 0.25, most: 0.9 },
  { name: 'late', least: 0, most: 0.25 },
];

/** The chance to win that the scores give each rival, above the mean of them all. */
function foretold({ usual, rivals }: JudgedCall): number[] {
  return centred(rivals.map(({ logScore }) => usual * logScore));
}

/** One call's estimate of the variance of a score's error. */
function errorVariance(call: JudgedCall): number {
  const scores = foretold(call);
  const [even, odd] = [0, 1].map((side) =>
    centred(
      call.rivals.map(
        ({ results }, i) => meanOf(results.filter((_, j) => j % 2 === side)) - scores[i],
      ),
    ),
  );
  return dot(even, odd) / (scores.length - 1);
}

function regretOf(calls: readonly JudgedCall[], variance: number): number {
  const random = seededRandom('errors');
  const uniform = (): number => (random(2 ** 30) + 0.5) / 2 ** 30;
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const deviation = Math.sqrt(Math.max(0, variance));
  return calls.reduce((sum, call) => {
    const scores = foretold(call);
    const truths = scores.map((score) => score + deviation * normal());
    return sum + Math.max(...truths) - truths[scores.indexOf(Math.max(...scores))];
  }, 0);
}

const games = Number(process.argv[2] ?? 20_000);
const seed = process.argv[3] ?? 'regret';
const judged = judge(closeCallsIn({ spec: LEVELS.expert, inset: 0 }, games, seed), 'second');
for (const { name, least, most } of KINDS) {
  const calls = judged.filter(({ context: [, , unknown] }) => unknown > least && unknown <= most);
  const variances = calls.map(errorVariance);
  const variance = meanOf(variances);
  const spread = centred(variances);
  const margin = (USUAL_DEVIATIONS * Math.sqrt(dot(spread, spread))) / calls.length;
  const [regret, low, high] = [variance, variance - margin, variance + margin].map((each) =>
    ((100 * regretOf(calls, each)) / games).toFixed(2),
  );
  console.log(
    `${name}: ${calls.length} close calls give away ${regret} points, from ${low} to ${high}`,
  );
}
