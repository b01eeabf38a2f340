import unhomoglyph from 'unhomoglyph';

/**
 * What all names that could pass for each other have in common: case, spaces and letters that
 * Unicode lists as confusable make no difference.
 */
export function nameKey(name: string): string {
  // A Cyrillic Н looks like H only as a capital, and rn looks like m only in small letters.
  const folded = unhomoglyph(unhomoglyph(name.normalize('NFD')).toLowerCase()).toLowerCase();
  // A capital I has become l by now, so a small i must as well, or Ida and ida would differ.
  return folded.replaceAll('i', 'l').replaceAll(' ', '');
}
