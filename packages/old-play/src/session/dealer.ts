import {
  fromPair,
  Grid,
  RandomGridGenerator,
  type CellPair,
  type GridGenerator,
  type Size,
} from '@minesweeper/core';
import { randomId, type Deal } from '../round/deal.ts';
import type { LayoutPlan, RandomPlan } from './plan.ts';
import type { Work } from '../table/work.ts';

/** Deals the boards of one plan, game after game. */
export class Dealer {
  readonly plan: RandomPlan | LayoutPlan;
  readonly #source: Grid | GridGenerator;
  #dealt = 0;

  constructor(plan: RandomPlan | LayoutPlan, work: Work) {
    this.plan = plan;
    this.#source = plan.kind === 'layout' ? plan.layout.grid : generatorFor(plan, work);
  }

  next(): Deal {
    const { plan } = this;
    const dealt = { source: this.#source, rules: plan.rules };
    if (plan.kind === 'random')
      return { ...dealt, origin: plan.seed === undefined ? 'random' : 'seed' };
    const { start, challenge } = plan.layout;
    return {
      ...dealt,
      origin: plan.origin,
      start,
      challenge,
      assists: this.#dealt++ > 0 ? ['retry'] : [],
    };
  }
}

function generatorFor({ spec, rules, seed = randomId() }: RandomPlan, work: Work): GridGenerator {
  if (!rules.noGuess) return new RandomGridGenerator(spec, seed);
  let index = 0;
  return {
    spec,
    async next([first] = []): Promise<Grid> {
      const request = { spec, seed, index, first, grade: rules.grade };
      const { mines } = await work.ask('Finding a board without guesses', 'noGuess', request);
      index++;
      return gridFrom(spec, mines);
    },
  };
}

export function gridFrom({ width, height }: Size, mines: readonly CellPair[]): Grid {
  return Grid.fromMines(width, height, mines.map(fromPair));
}
