// What keeps a duel from being spoilt or ended by a slip.
import type { Table } from '../table/table.ts';

export const WAIT_FOR_DUEL = 'That has to wait until the duel is over. Picking a level ends it.';
export const LEAVE_DUEL = 'This would end the duel. Do it again if you mean to.';

export function isInDuel({ round }: Table): boolean {
  return round?.deal.duel?.over === false;
}

/** True, with a notice that says so, if a duel is under way. */
export function refusedInDuel(table: Table): boolean {
  if (isInDuel(table)) table.notices.say(WAIT_FOR_DUEL);
  return isInDuel(table);
}

/** Another board is one stray key away, so in a duel it has to be picked twice. */
export function mayLeaveDuel(table: Table): boolean {
  if (!isInDuel(table) || table.notices.shown.some(({ text }) => text === LEAVE_DUEL)) return true;
  table.notices.say(LEAVE_DUEL);
  return false;
}
