import type { Flaw } from './documents.ts';

/** Flawed data that a Store has met. Each piece is told once, and many at once in one sentence. */
export class Problems {
  readonly #told = new Set<string>();
  readonly #untold: Record<Flaw, string[]> = { damaged: [], newer: [] };

  /** `place` is where the data is now. */
  note(flaw: Flaw, place: string): void {
    if (!this.#told.has(place)) this.#untold[flaw].push(place);
    this.#told.add(place);
  }

  take(): string[] {
    const damaged = listed(this.#untold.damaged.splice(0));
    const newer = listed(this.#untold.newer.splice(0));
    return [
      damaged && `Damaged data was passed over, and is kept in ${damaged}.`,
      newer && `Data from a newer version was left as it is, in ${newer}. Update to use it.`,
    ].filter(Boolean);
  }
}

function listed([first = '', ...others]: readonly string[]): string {
  return others.length > 0 ? `${first} and ${others.length} more` : first;
}
