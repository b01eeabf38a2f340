import { listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/rules';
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
  if (asked.grade !== undefined) checkChoice(text.theGrade(), asked.grade, GRADES);

  if (noGuess && firstMove !== 'opening') {
    throw new MinesweeperError('bad-option', text.noGuessNeedsOpening({ rule: firstMove }));
  }
  if (firstMove === 'opening' && mines > room) {
    throw new MinesweeperError(
      'bad-mines',
      (noGuess ? text.noRoomForNoGuess : text.noRoomForOpening)({ room, width, height, mines }),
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
  return checkChoice(text.theFirstMoveRule(), rule, FIRST_MOVES);
}

export function checkChoice<T extends string>(
  what: Message | string,
  value: string,
  choices: readonly T[],
): T {
  const choice = choices.find((known) => known === value);
  if (choice !== undefined) return choice;
  throw new MinesweeperError(
    'bad-option',
    text.notAChoice({ what, choices: listOf(choices, 'comma'), text: String(value) }),
  );
}
