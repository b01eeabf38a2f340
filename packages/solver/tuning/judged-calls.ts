// Holds what the look-ahead says of each rival in a close call beside how its play-outs went.
import type { BoardSpec } from '@minesweeper/core';
import { mainAreaOf } from '../src/guessing/area.ts';
import { candidatesOf, weighFiftyFifties } from '../src/guessing/candidates.ts';
import { LookAhead, type Look } from '../src/guessing/look-ahead.ts';
import { startOf } from '../src/guessing/signs.ts';
import { contextOf } from '../src/guessing/worth.ts';
import { meanOf } from '../src/win-chance/interval.ts';
import { PlayOuts } from '../src/win-chance/play-outs.ts';
import type { CloseCall } from './close-calls.ts';
import { dot, meanOfEach, minus, Regression } from './regression.ts';

/** The lists of signs are in the order of `Signs`. */
export interface JudgedRival {
  readonly logScore: number;
  /** The signs of its outcomes, averaged by what each adds to the score. */
  readonly signs: readonly number[];
  readonly results: readonly number[];
  /** How far the signs of the outcomes that the play-outs met lay from their mean. */
  readonly luck: readonly number[];
}

export interface JudgedCall {
  readonly context: readonly number[];
  /** The chance to win that is usual in such a position. Every effect scales with it. */
  readonly usual: number;
  readonly rivals: readonly JudgedRival[];
}

interface Outcome {
  readonly number: number;
  readonly chance: number;
  readonly worth: number;
  readonly signs: readonly number[];
}

/** `situation` lists what the chance to win mostly depends on. */
type Reading = Omit<JudgedCall, 'usual'> & { readonly situation: readonly number[] };

export function judge(calls: readonly CloseCall[], look: Look): JudgedCall[] {
  const boards = new Map<BoardSpec, PlayOuts>();
  const readings = calls.flatMap((call) => {
    const board = boards.get(call.spec) ?? new PlayOuts(call.spec, 0);
    boards.set(call.spec, board);
    return read(board, call, look) ?? [];
  });
  const regression = new Regression(readings[0].situation.length);
  for (const { situation, rivals } of readings)
    regression.add(situation, meanOf(rivals[0].results));
  const weights = regression.solve(() => 1e-3);
  return readings.map(({ situation, ...call }) => ({
    ...call,
    usual: Math.min(0.95, Math.max(0.15, dot(weights, situation))),
  }));
}

/** Undefined if the look-ahead would not weigh all of the rivals. */
function read(board: PlayOuts, { rows, rivals }: CloseCall, look: Look): Reading | undefined {
  const { counter, field } = board;
  if (!board.load(rows) || !board.decideProven()) return undefined;
  const start = startOf(counter, mainAreaOf(counter));
  const candidates = candidatesOf(counter, start.area);
  weighFiftyFifties(counter, candidates, Infinity);
  const context = contextOf(field, start.logLayouts, candidates);
  const lookAhead = new LookAhead(counter, context, Infinity);

  const judged: JudgedRival[] = [];
  for (const { cell, results, numbers } of rivals) {
    const candidate = candidates.find((each) => each.cell === cell);
    const outcomes: Outcome[] = [];
    const score =
      candidate &&
      lookAhead.score(start, candidate, look, 0, (number, chance, worth, signs) => {
        outcomes.push({ number, chance, worth, signs: Object.values(signs) as number[] });
      });
    if (!score) return undefined;
    const expected = signsBy(outcomes, ({ chance }) => chance);
    const met = numbers.map((shown) => outcomes.find(({ number }) => number === shown));
    judged.push({
      logScore: Math.log(score),
      signs: signsBy(outcomes, ({ chance, worth }) => chance * worth),
      results,
      luck: minus(meanOfEach(met.map((outcome) => outcome?.signs ?? expected)), expected),
    });
  }
  const { minesLeft, unknownCount } = field;
  const [density, size] = [minesLeft / unknownCount, Math.log(unknownCount)];
  const situation = [...context, density, size, density * size, minesLeft, density * minesLeft];
  return { context, situation, rivals: judged };
}

function signsBy(outcomes: readonly Outcome[], weightOf: (outcome: Outcome) => number): number[] {
  const weights = outcomes.map(weightOf);
  const total = weights.reduce((a, b) => a + b);
  return outcomes[0].signs.map(
    (_, i) => outcomes.reduce((sum, { signs }, j) => sum + weights[j] * signs[i], 0) / total,
  );
}
