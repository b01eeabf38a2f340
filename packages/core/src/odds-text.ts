/** A chance as a whole percentage, without its sign. Only a certainty shows as 0 or 100. */
export function oddsText(probability: number): string {
  const percent = Math.round(probability * 100);
  const isCertain = probability === 0 || probability === 1;
  return String(isCertain ? percent : Math.min(99, Math.max(1, percent)));
}
