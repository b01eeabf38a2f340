import { Signs, type SignName } from '../src/guessing/signs.ts';
import type { WeightTable } from '../src/guessing/worth.ts';
import { meanOf } from '../src/win-chance/interval.ts';
import type { JudgedCall } from './judged-calls.ts';
import { centred, dot, meanOfEach, minus, Regression, times } from './regression.ts';

const NAMES = Object.keys(new Signs()) as SignName[];
/** Contexts are measured from these, so that a weight drawn to 0 means "no different from usual". */
const USUAL_CONTEXT = [0, 1.2, 0.7, 0.15];
/** The variance of a rival's mean result about that of its fellows. */
const NOISE = 0.0009;
/** How much a sign's weight is expected to be off, as a change in the log of a score; and that by context. */
const SIGN_EFFECT = 0.003;
const CONTEXT_EFFECT = 0.0005;

/** The table, corrected by how the play-outs differed from the scores that it gave. */
export function refit(table: WeightTable, calls: readonly JudgedCall[]): WeightTable {
  const luckWeights = fitLuck(calls);
  const regression = new Regression(NAMES.length * USUAL_CONTEXT.length);
  for (const { context, usual, rivals } of calls) {
    const errors = centred(
      rivals.map(
        ({ results, logScore, luck }) =>
          meanOf(results) - usual * (logScore + dot(luckWeights, luck)),
      ),
    );
    const meanSigns = meanOfEach(rivals.map(({ signs }) => signs));
    rivals.forEach(({ signs }, i) => {
      const own = minus(signs, meanSigns);
      regression.add(
        minus(context, USUAL_CONTEXT).flatMap((factor) => times(own, usual * factor)),
        errors[i],
      );
    });
  }
  const meanSquareUsual = meanOf(calls.map(({ usual }) => usual ** 2));
  const changes = regression.solve((i, meanSquare) => {
    const effect = i < NAMES.length ? SIGN_EFFECT : CONTEXT_EFFECT;
    return 1e-9 + (NOISE * meanSquare) / meanSquareUsual / effect ** 2;
  });

  const rows = NAMES.map((name, i): [SignName, number[]] => {
    const change = USUAL_CONTEXT.map((_, context) => changes[context * NAMES.length + i]);
    change[0] -= dot(change, USUAL_CONTEXT);
    return [name, change.map((value, j) => Number((value + (table[name]?.[j] ?? 0)).toFixed(4)))];
  });
  return Object.fromEntries(rows.filter(([, row]) => row.some((weight) => weight !== 0)));
}

/** What luck is worth. The number that a cell shows is a fair draw, so taking it off adds no bias. */
function fitLuck(calls: readonly JudgedCall[]): number[] {
  const regression = new Regression(NAMES.length);
  for (const { usual, rivals } of calls) {
    const results = centred(rivals.map(({ results }) => meanOf(results)));
    const meanLuck = meanOfEach(rivals.map(({ luck }) => luck));
    rivals.forEach(({ luck }, i) =>
      regression.add(times(minus(luck, meanLuck), usual), results[i]),
    );
  }
  return regression.solve(() => 0.5);
}
