import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/review';
import { explanation } from '../hint/explanation.ts';
import type { NamedPosition } from '../hint/named-position.ts';
import { Ladder } from '../proof/ladder.ts';
import type { Proof } from '../proof/proof.ts';
import type { Judged, Step } from './judge-game.ts';

/** A proof in words, with the cells that it proves and the numbers that it cites. */
export interface Reason {
  readonly sentences: readonly Message[];
  readonly proves: readonly number[];
  readonly because: readonly number[];
}

export interface Explained extends Judged {
  /** Why `better` was safe, and why the opened cell was a mine. */
  readonly whySafe?: Reason;
  readonly whyMine?: Reason;
  /** Set if `better` had a flag on it, to say whether there was a mine under that flag. */
  readonly flagOnBetter?: 'wrong' | 'unproven';
}

/** Adds the proofs to a mistake. The safe cell with the simplest one becomes the better move. */
export function explained(judged: Judged, { position, judge }: Step): Explained {
  const { ground, better, betterRisk, mine, move } = judged;
  if (better === undefined || ground === 'nearby') return judged;
  if (ground === 'marked-start')
    return { ...judged, whySafe: { sentences: [text.wasMarked()], proves: [better], because: [] } };

  const odds = judge.odds();
  const ladder = (): Ladder => new Ladder(position.spec, position.codes, odds);
  const ofMine = mine === undefined ? undefined : ladder().proveMine(mine);
  const whyMine = ofMine && reasonOf(ofMine, position);
  if (betterRisk !== 0) return { ...judged, whyMine };

  const distance = (cell: number): number => {
    const [x, y] = position.pair(cell);
    return Math.hypot(x - move.x, y - move.y);
  };
  const proof = ladder().prove(odds.safe, distance);
  const nearest = proof.cells.reduce((near, cell) =>
    distance(cell) < distance(near) ? cell : near,
  );
  return { ...judged, better: nearest, whySafe: reasonOf(proof, position), whyMine };
}

function reasonOf(proof: Proof, position: NamedPosition): Reason {
  return {
    sentences: explanation(proof, position),
    proves: proof.cells,
    because: [...proof.main, ...proof.support].map(({ at }) => at),
  };
}
