import unhomoglyph from 'unhomoglyph';
import type { PlayerRow } from '../database/tables.ts';

/**
 * Two names that share either key could pass for each other. One key is not enough: I looks like l,
 * and is also the capital of i, but Ali is not All.
 */
export function nameKeys(name: string): Pick<PlayerRow, 'spelling' | 'look'> {
  const letters = name.normalize('NFKD').replace(/\s/g, '');
  return { spelling: unhomoglyph(letters.toLowerCase()).toLowerCase(), look: unhomoglyph(letters) };
}
