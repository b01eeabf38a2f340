// What keeps a duel from being spoilt or ended by a slip.
import type { Table } from '../table/table.ts';

export const LEAVE_DUEL = 'This would end the duel. Do it again if you mean to.';

/** Why reviews, codes and other games have to wait, if a duel is under way. */
export function reasonToWait({ round }: Table): string | undefined {
  if (round?.deal.duel?.over !== false) return undefined;
  return 'That has to wait until the duel is over. Picking a level ends it.';
}

/** True, with a notice that says so, if a duel is under way. */
export function refusedInDuel(table: Table): boolean {
  const reason = reasonToWait(table);
  if (reason) table.notices.say(reason);
  return reason !== undefined;
}

/** Another board is one stray key away, so in a duel it has to be picked twice. */
export function mayLeaveDuel(table: Table): boolean {
  if (!reasonToWait(table) || table.notices.shown.some(({ text }) => text === LEAVE_DUEL))
    return true;
  table.notices.say(LEAVE_DUEL);
  return false;
}
