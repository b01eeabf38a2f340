// What keeps a duel from being spoilt or ended by a slip.
import type { Table } from '../table/table.ts';

const LEAVE_DUEL = 'This would end the duel. Pick the level again to do so.';

function isInDuel({ round }: Table): boolean {
  return round?.deal.duel?.over === false;
}

/** True, with a notice that says so, if a duel is under way. */
export function refusedInDuel(table: Table): boolean {
  if (!isInDuel(table)) return false;
  table.notices.say('That has to wait until the duel is over. Picking a level ends it.');
  return true;
}

/** A level is one stray key away, so in a duel it has to be picked twice. */
export function mayLeaveDuel(table: Table): boolean {
  if (!isInDuel(table) || table.notices.shown.some(({ text }) => text === LEAVE_DUEL)) return true;
  table.notices.say(LEAVE_DUEL);
  return false;
}
