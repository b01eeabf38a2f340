const SMALL_NUMBERS = 'no one two three four five six seven eight nine'.split(' ');

export function inWords(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

/** `one mine`, `two mines`, `12 mines` */
export function counted(count: number, noun: string): string {
  return `${inWords(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b and c`. A list too long to read is cut short. */
export function listed(
  items: readonly string[],
  joiner: 'and' | 'or' = 'and',
  most: number = 8,
): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 2), `${items.length - most + 2} more`] : items;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Never rounds a doubt to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance < 1 && chance >= 0.995 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

export function seconds(timeMs: number): string {
  return `${(timeMs / 1000).toFixed(1)} s`;
}
