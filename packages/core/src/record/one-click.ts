import type { Rules } from '../game/rules.ts';
import { levelOf, type BoardSpec } from '../layout/board-spec.ts';

/**
 * A deal of a standard board that one click clears. Its time of 0 could never be beaten, so the speed
 * rankings ask for a 3BV of 2. On a custom board, every deal may be such a one.
 */
export function isOneClickBoard(deal: { spec: BoardSpec; rules: Rules; bbbv: number }): boolean {
  return deal.bbbv === 1 && deal.rules.cascade && levelOf(deal.spec) !== undefined;
}
