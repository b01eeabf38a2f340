import { boardTitle, rulesText } from '../../wording/figures.ts';
import type { BoardTotals } from '../totals.ts';

/** The name on a score that was set under none. */
export const DEFAULT_NAME = 'Player';

/** `Expert`, `Expert, no-guess` or `Expert, imported`. */
export function setTitle({
  spec,
  rules,
  imported,
}: Pick<BoardTotals, 'spec' | 'rules' | 'imported'>): string {
  return [boardTitle(spec), imported ? 'imported' : rulesText(rules)].filter(Boolean).join(', ');
}

/** `2027-01-31`, by the calendar of whoever is looking. */
export function dayText(date: string | undefined): string {
  if (!date?.includes('T')) return date ?? '';
  const moment = new Date(date);
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
