import { boardAfter, toPair, type GameRecord } from '@minesweeper/core';
import type { Judged } from '../review/judge-game.ts';
import { CLICK_USES, wastedClicks } from './click-uses.ts';
import { digestOf, showsHabits, type Digest } from './digest.ts';
import { addTime, isThinkingTime } from './histogram.ts';
import { noEndings, type MistakeTally, type MomentKind, type Tally } from './tally.ts';

/** A larger position makes a poor example, and would swell the stored tally. */
const MAX_EXAMPLE_CELLS = 10_000;

/** Reviews games and adds them to a tally, which it changes and returns. This is the slow part. */
export function addGames(tally: Tally, records: readonly GameRecord[], file?: string): Tally {
  for (const record of records) {
    if (!showsHabits(record)) tally.leftOut++;
    else {
      const digest = digestOf(record);
      addDigest(tally, digest, record);
      keepMoments(tally, digest, record, file);
    }
  }
  return tally;
}

function addDigest(tally: Tally, digest: Digest, { date, timeMs }: GameRecord): void {
  const { ending, decisions, mistakes, uses, zini } = digest;
  tally.endings[ending]++;
  const day = /^\d{4}-\d\d-\d\d/.exec(date ?? '')?.[0];
  if (day) (tally.days[day] ??= noEndings())[ending]++;
  tally.timeMs += timeMs;
  for (const { pattern, missed, thoughtMs } of decisions) {
    const sums = tally.patterns[pattern];
    sums.met++;
    if (missed) sums.missed++;
    addTime(sums.times, thoughtMs);
    if (!isThinkingTime(thoughtMs)) tally.timeMs -= thoughtMs;
  }
  addMistakes(tally.poorGuesses, mistakes.filter(isPoorGuess));
  addMistakes(
    tally.errors,
    mistakes.filter((move) => !isPoorGuess(move)),
  );
  tally.provableMines += mistakes.filter(({ verdict }) => verdict === 'provable-mine').length;
  for (const use of CLICK_USES) {
    tally.uses[use] += uses[use];
    if (zini !== undefined) tally.wins.clicks += uses[use];
  }
  tally.wins.zini += zini ?? 0;
}

function isPoorGuess({ verdict }: Judged): boolean {
  return verdict === 'poor-guess';
}

function addMistakes(sums: MistakeTally, mistakes: readonly Judged[]): void {
  if (mistakes.length > 0) sums.games++;
  for (const { risk, betterRisk = 0 } of mistakes) {
    sums.count++;
    sums.risk += risk;
    sums.betterRisk += betterRisk;
  }
}

/** Keeps the strongest moment of each kind, and of equally strong ones the latest. */
function keepMoments(tally: Tally, digest: Digest, record: GameRecord, file?: string): void {
  if (record.width * record.height > MAX_EXAMPLE_CELLS) return;
  const strongest = new Map<MomentKind, { index: number; weight: number }>();
  const offer = (kind: MomentKind, index: number, weight: number): void => {
    const toBeat = (strongest.get(kind) ?? tally.moments[kind])?.weight ?? 0;
    if (weight > 0 && weight >= toBeat) strongest.set(kind, { index, weight });
  };
  const { decisions, mistakes, uses, unusedFlags } = digest;
  for (const { index, pattern, thoughtMs } of decisions)
    if (isThinkingTime(thoughtMs)) offer(pattern, index, thoughtMs);
  for (const move of mistakes)
    offer(isPoorGuess(move) ? 'guesses' : 'errors', move.index, move.risk - (move.betterRisk ?? 0));
  offer('flags', unusedFlags[0], unusedFlags.length);
  offer('clicks', record.moves.length - 1, wastedClicks(uses));

  for (const [kind, { index, weight }] of strongest) {
    const position = boardAfter(record, index).view.toPosition();
    const cell = toPair(record.moves[index]);
    tally.moments[kind] = {
      gameId: record.id,
      ...(file && { file }),
      index,
      cell,
      position,
      weight,
    };
  }
}
