import {
  askedRules,
  checkSize,
  LEVELS,
  MAX_GAME_SIDE,
  resolveRules,
  specOf,
  type BoardChoice,
  type BoardSpec,
  type GameRecord,
  type LevelName,
  type Rules,
} from '@minesweeper/core';
import type { Layout } from '@minesweeper/formats/code';

export interface RandomPlan {
  readonly kind: 'random';
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly seed?: string;
}

export interface LayoutPlan {
  readonly kind: 'layout';
  readonly layout: Layout;
  readonly rules: Rules;
  readonly origin: 'board' | 'code';
  /** Whether a new game is this layout again, or a random one of its size. */
  readonly repeat: boolean;
}

/** Which boards to play. */
export type Plan = RandomPlan | LayoutPlan | { readonly kind: 'daily' };

export const DAILY_RULES: Rules = { firstMove: 'opening', cascade: true, noGuess: true };

/** A layout is played by its own rules, unless the choice names others. */
export function layoutPlan(
  layout: Layout,
  origin: LayoutPlan['origin'],
  { repeat = false, choice = {} }: { repeat?: boolean; choice?: BoardChoice } = {},
): LayoutPlan {
  checkSize(layout.grid, MAX_GAME_SIDE);
  const { cascade = layout.rules?.cascade ?? true } = askedRules(choice);
  return {
    kind: 'layout',
    layout,
    origin,
    repeat,
    rules: { firstMove: 'any', ...layout.rules, cascade },
  };
}

/** Random boards under the same rules, or under the usual first move where those do not fit. */
export function randomPlan(spec: BoardSpec, rules: Partial<Rules>, seed?: string): RandomPlan {
  try {
    return { kind: 'random', spec, rules: resolveRules(spec, rules), seed };
  } catch {
    return { kind: 'random', spec, rules: resolveRules(spec, { cascade: rules.cascade }), seed };
  }
}

/** Random boards of the plan's kind. */
export function randomLike(plan: Plan): RandomPlan {
  if (plan.kind === 'random') return plan;
  if (plan.kind === 'daily') return randomPlan(LEVELS.intermediate, DAILY_RULES);
  // How a given layout was made is not how this player wants first moves to be.
  return randomPlan(specOf(plan.layout.grid), { ...plan.rules, firstMove: undefined });
}

/** Random boards of a saved game's kind. */
export function planAfter(save: GameRecord): RandomPlan {
  const chosen = save.origin === 'random' || save.origin === 'seed';
  return randomPlan(specOf(save), chosen ? save.rules : { ...save.rules, firstMove: undefined });
}

export function levelPlan(level: LevelName, current: Plan): RandomPlan {
  const { spec, rules, seed } = randomLike(current);
  // A crowded board may have forced its first-move rule, which the level should not inherit.
  const isDefault = rules.firstMove === resolveRules(spec).firstMove;
  return randomPlan(LEVELS[level], isDefault ? { ...rules, firstMove: undefined } : rules, seed);
}
