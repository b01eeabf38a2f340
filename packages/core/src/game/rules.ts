import { MinesweeperError } from '../errors.ts';
import type { BoardSpec } from '../layout/board-spec.ts';
import { neighboursOf, type Cell, type Size } from '../layout/cell.ts';

export const FIRST_MOVES = ['any', 'safe', 'opening'] as const;
export const GRADES = ['easy', 'medium', 'hard'] as const;

/** The first open may be a mine; is safe; has a clear 3×3. */
export type FirstMove = (typeof FIRST_MOVES)[number];

/** The hardest reasoning that a no-guess board needs: one number; two; more, or the mine count. */
export type Grade = (typeof GRADES)[number];

export interface Rules {
  readonly firstMove: FirstMove;
  /** Whether opening a 0 opens its neighbours. */
  readonly cascade: boolean;
  /** Says that the board is solvable by logic. The generator is what makes it so. */
  readonly noGuess?: boolean;
  readonly grade?: Grade;
}

/** Fills in the defaults, and refuses an opening that cannot fit wherever it may be asked for. */
export function resolveRules(spec: BoardSpec, asked: Partial<Rules> = {}): Rules {
  const { width, height, mines } = spec;
  const room = width * height - Math.min(3, width) * Math.min(3, height);
  const noGuess = asked.noGuess === true || asked.grade !== undefined;
  const firstMove = asked.firstMove ?? (noGuess || mines <= room ? 'opening' : 'safe');
  checkFirstMove(firstMove);
  if (asked.grade !== undefined) checkChoice('The grade', asked.grade, GRADES);

  if (noGuess && firstMove !== 'opening') {
    throw new MinesweeperError(
      'bad-option',
      `A no-guess board starts with an opening, so its first move cannot be "${firstMove}".`,
    );
  }
  if (firstMove === 'opening' && mines > room) {
    throw new MinesweeperError(
      'bad-mines',
      `A clear 3x3 opening leaves room for ${room} mines on ${width}x${height}, not ${mines}. Use ${noGuess ? 'fewer mines or a larger board' : 'fewer mines, or the first-move rule "safe"'}.`,
    );
  }
  return {
    firstMove,
    cascade: asked.cascade ?? true,
    ...(noGuess && { noGuess }),
    ...(asked.grade && { grade: asked.grade }),
  };
}

/** What a generator must keep free of mines when `first` is opened; `first` leads the list. */
export function cellsToKeepClear(size: Size, firstMove: FirstMove, { x, y }: Cell): Cell[] {
  if (firstMove === 'any') return [];
  return firstMove === 'safe' ? [{ x, y }] : [{ x, y }, ...neighboursOf(size, x, y)];
}

export function checkFirstMove(rule: string): FirstMove {
  return checkChoice('The first-move rule', rule, FIRST_MOVES);
}

export function checkChoice<T extends string>(
  what: string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw new MinesweeperError(
    'bad-option',
    `${what} is one of ${choices.join(', ')}; not "${value}".`,
  );
}
