// pnpm tune [GAMES] [SEED]: prints a table for src/guessing/weights.ts.
import { cellsToKeepClear, LEVELS, RandomGridGenerator } from '@minesweeper/core';
import { Signs } from '../src/guessing/signs.ts';
import { Field } from '../src/knowledge/field.ts';
import { dot, Regression } from './regression.ts';
import { SelfPlay, type Choice } from './self-play.ts';

const BOARDS = [
  { spec: LEVELS.expert, firstMove: 'safe', inset: 0, share: 3 / 8 },
  { spec: LEVELS.expert, firstMove: 'opening', inset: 3, share: 2 / 8 },
  { spec: LEVELS.intermediate, firstMove: 'safe', inset: 0, share: 2 / 8 },
  { spec: LEVELS.beginner, firstMove: 'safe', inset: 0, share: 1 / 8 },
] as const;

const NAMES = Object.keys(new Signs());
/** Contexts are measured from these, so that a weight drawn to 0 means "no different from usual". */
const USUAL_CONTEXT = [0, 1.2, 0.7, 0.15];
/** The variance of a result about its rivals', and how much a context is expected to change a score. */
const NOISE = 0.006;
const CONTEXT_EFFECT = 0.001;
const LIGHT_PULL = 10 * NOISE;
/** How much of an outcome's predicted luck is taken off its result, to lessen the noise. */
const LUCK_REMOVED = 0.7;

const minus = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((value, i) => value - b[i]);
const times = (a: readonly number[], factor: number): number[] => a.map((value) => value * factor);

/** Each choice with the result that is usual in its situation, by which all effects scale. */
function sample(games: number, seed: string): (Choice & { usual: number })[] {
  return BOARDS.flatMap(({ spec, firstMove, inset, share }) => {
    const first = { x: inset, y: inset };
    const generator = new RandomGridGenerator(spec, `${seed} ${firstMove}`);
    const player = new SelfPlay(new Field(spec));
    for (let game = 0; game < games * share; game++) {
      player.play(generator.next(cellsToKeepClear(spec, firstMove, first)), first);
    }
    const regression = new Regression(player.choices[0].situation.length);
    for (const { situation, trials } of player.choices) regression.add(situation, trials[0].result);
    const weights = regression.solve(() => LIGHT_PULL);
    return player.choices.map((choice) => ({
      ...choice,
      usual: Math.max(0.2, dot(weights, choice.situation)),
    }));
  });
}

const choices = sample(Number(process.argv[2] ?? 150_000), process.argv[3] ?? 'tune');

// First: what luck is worth. What a cell turns out to be is a fair draw, so this is unbiased.
const luck = new Regression(NAMES.length);
for (const { usual, trials } of choices) {
  for (const { result, actual, expected } of trials)
    luck.add(times(minus(actual, expected), usual), result - usual);
}
const luckWeights = luck.solve(() => 10 * LIGHT_PULL);

// Then: which of the candidates at one choice did better, had each been safe.
const skill = new Regression(NAMES.length * USUAL_CONTEXT.length);
for (const { usual, context, trials } of choices) {
  const results = trials.map(({ result, actual, expected, expectedIfSafe }) => {
    const ofSafety = dot(luckWeights, minus(expectedIfSafe, expected));
    return result + usual * (ofSafety - LUCK_REMOVED * dot(luckWeights, minus(actual, expected)));
  });
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
  const meanSigns = NAMES.map((_, i) =>
    mean(trials.map(({ expectedIfSafe }) => expectedIfSafe[i])),
  );
  trials.forEach(({ expectedIfSafe }, i) => {
    const signs = times(minus(expectedIfSafe, meanSigns), usual);
    skill.add(
      minus(context, USUAL_CONTEXT).flatMap((factor) => times(signs, factor)),
      results[i] - mean(results),
    );
  });
}
const fitted = skill.solve(
  (i, meanSquare) =>
    LIGHT_PULL + (i < NAMES.length ? 0 : (NOISE * meanSquare) / CONTEXT_EFFECT ** 2),
);

console.error(`Fitted to ${choices.length} choices.`);
NAMES.forEach((name, i) => {
  const weights = USUAL_CONTEXT.map((_, context) => fitted[context * NAMES.length + i]);
  weights[0] -= dot(weights, USUAL_CONTEXT);
  console.log(`  ${name}: [${weights.map((weight) => Number(weight.toFixed(4))).join(', ')}],`);
});
