import {
  askedRules,
  checkSize,
  MAX_GAME_SIDE,
  resolveRules,
  specOf,
  type BoardChoice,
  type BoardSpec,
  type Rules,
} from '@minesweeper/core';
import type { Layout } from '@minesweeper/formats/code';

/** Random boards under the rules in the player's settings, whatever they are when one is dealt. */
export interface OwnBoards {
  readonly kind: 'own';
  readonly spec: BoardSpec;
}

/** Random boards under rules that flags, a link or a form have fixed. */
export interface RandomBoards {
  readonly kind: 'random';
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly seed?: string;
  /** How many of the seed's boards have been dealt. */
  readonly dealt?: number;
}

export interface GivenBoard {
  readonly kind: 'given';
  readonly layout: Layout;
  readonly rules: Rules;
  readonly origin: 'board' | 'code';
  /** Whether a new game is this layout again, or a random one of its size. */
  readonly repeat: boolean;
  /** Whether it has been played already, which makes another try assisted. */
  readonly seen?: boolean;
}

/** Which boards to play, as plain data. */
export type Boards = OwnBoards | RandomBoards | GivenBoard;

/** A layout is played by its own rules, unless the choice names others. */
export function givenBoard(
  layout: Layout,
  origin: GivenBoard['origin'],
  { repeat = false, choice = {} }: { repeat?: boolean; choice?: BoardChoice } = {},
): GivenBoard {
  checkSize(layout.grid, MAX_GAME_SIDE);
  const { cascade = layout.rules?.cascade ?? true } = askedRules(choice);
  const rules = { firstMove: 'any' as const, ...layout.rules, cascade };
  return { kind: 'given', layout, origin, repeat, rules };
}

export function specOfBoards(boards: Boards): BoardSpec {
  return boards.kind === 'given' ? specOf(boards.layout.grid) : boards.spec;
}

/** Boards of another size, under the same rules and seed. It throws if the rules do not fit. */
export function withSpec(boards: Boards, spec: BoardSpec): Boards {
  if (boards.kind === 'own') return { kind: 'own', spec };
  // A flag such as --no-cascade came with the layout, but how it was made says nothing of others.
  if (boards.kind === 'given') {
    const rules = resolveRules(spec, { cascade: boards.rules.cascade });
    return boards.repeat ? { kind: 'random', spec, rules } : { kind: 'own', spec };
  }
  // A crowded board may have forced its first-move rule, which another should not inherit.
  const { rules, seed } = boards;
  const wasForced = rules.firstMove === resolveRules(boards.spec).firstMove;
  const asked = wasForced ? { ...rules, firstMove: undefined } : rules;
  return { kind: 'random', spec, rules: resolveRules(spec, asked), seed };
}
