const DAY_MS = 86_400_000;

/** The UTC date of a moment: `2027-01-31`. */
export function dayOf(moment: number): string {
  return new Date(moment).toISOString().slice(0, 10);
}

export function monthOf(moment: number): string {
  return dayOf(moment).slice(0, 7);
}

export function endOfDay(day: string): number {
  return Date.parse(day) + DAY_MS;
}
