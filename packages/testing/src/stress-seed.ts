/** A stress test's seed: the usual one, or another for each value of MINESWEEPER_STRESS_SEED. */
export function stressSeed(usual: string): string {
  return usual + (process.env.MINESWEEPER_STRESS_SEED ?? '');
}
