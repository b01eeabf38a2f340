import { neighbourIndices, totalClicks, type GameRecord } from '@minesweeper/core';

export const CLICK_USES = [
  'opens',
  'chords',
  'usedFlags',
  'unusedFlags',
  'flagsTakenBack',
  'emptyChords',
  'otherIdle',
] as const;

/** Every click has one use, so together they are all the clicks. */
export type ClickUses = Record<(typeof CLICK_USES)[number], number>;

export function noClickUses(): ClickUses {
  return Object.fromEntries(CLICK_USES.map((use) => [use, 0])) as ClickUses;
}

/** The clicks that did nothing, or were taken back. Unused flags are a habit of their own. */
export function wastedClicks({ flagsTakenBack, emptyChords, otherIdle }: ClickUses): number {
  return flagsTakenBack + emptyChords + otherIdle;
}

/** Where a game's clicks went, and the places in its moves of the flags that no chord used. */
export function clickUsesOf(record: GameRecord): { uses: ClickUses; unusedFlags: number[] } {
  const { moves, clicks, width } = record;
  const uses = noClickUses();
  const unused = new Map<number, number>();
  const around = new Int32Array(8);
  moves.forEach(({ action, x, y }, index) => {
    const cell = y * width + x;
    if (action === 'open') uses.opens++;
    else if (action === 'flag') unused.set(cell, index);
    else if (action === 'unflag') uses.flagsTakenBack += unused.delete(cell) ? 2 : 1;
    else {
      uses.chords++;
      for (let i = 0, count = neighbourIndices(record, cell, around); i < count; i++) {
        if (unused.delete(around[i])) uses.usedFlags++;
      }
    }
  });
  uses.unusedFlags = unused.size;
  // A record lists only the moves that changed the board, but counts every click.
  const idle = Math.max(0, totalClicks(clicks) - moves.length);
  uses.emptyChords = Math.min(idle, Math.max(0, clicks.double - uses.chords));
  uses.otherIdle = idle - uses.emptyChords;
  return { uses, unusedFlags: [...unused.values()] };
}
