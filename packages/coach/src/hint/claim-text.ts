// The sentences of an argument, one for each claim.
import { counted, inWords } from '../phrases.ts';
import type { Claim } from '../proof/argument.ts';
import type { Clue } from '../proof/clue.ts';
import type { Scene } from './scene.ts';

export function claimText(claim: Claim, scene: Scene): string {
  const { clue, mine, amount, cells, premises } = claim;
  const others = clue.cells.filter((cell) => !cells.includes(cell));
  const isSettled = amount === cells.length;
  if (isSettled && premises.length === 0) return byOneNumber(claim, scene);
  if (isSettled && !mine) return byFilling(claim, scene);

  const who = subject(clue, scene);
  const mines = mine ? amount : cells.length - amount;
  const place = mines === 1 ? `in ${scene.names(cells, 'or')}` : `among ${scene.names(cells)}`;
  if (others.length === 0) {
    const isPlain = clue.known.length === 0;
    return `${who} has ${isPlain && mines === 1 ? 'its mine' : `${isPlain ? 'its ' : ''}${counted(mines, 'mine')}`} ${place}.`;
  }
  if (!mine && premises.length === 0)
    return `${who} allows at most ${counted(mines, 'mine')} ${place}.`;

  const elsewhere = inWords(clue.need - mines);
  const share = clue.need === mines ? 'none' : `${mine ? 'at most' : 'at least'} ${elsewhere}`;
  const given =
    premises.length === 0
      ? `, and ${scene.names(others)} can hold only ${elsewhere}`
      : ` and gets ${share} from ${scene.names(mine ? others : premises.flatMap((premise) => premise.cells))}`;
  const follows = isSettled
    ? scene.verdict(cells, true)
    : `${mine ? 'at least' : 'at most'} ${inWords(mines)} ${mines > 1 ? 'are' : 'is'} ${place}`;
  return `${who} needs ${counted(clue.need, 'mine')}${given}, so ${follows}.`;
}

/** `the 2 at C4`, or `besides its flag, the 3 at C4` */
function subject({ at, known }: Clue, scene: Scene): string {
  if (known.length === 0) return scene.number(at);
  const besides = known.every(scene.isFlag)
    ? `its flag${known.length > 1 ? 's' : ''}`
    : scene.names(known);
  return `besides ${besides}, ${scene.number(at)}`;
}

function byOneNumber({ clue, mine, cells }: Claim, scene: Scene): string {
  const { at, known } = clue;
  const number = scene.number(at);
  if (mine) {
    const all = [...clue.cells, ...known];
    return `${number} touches just ${counted(all.length, 'unopened cell')}, so ${scene.verdict(all, true)}.`;
  }
  const safe = scene.verdict(cells, false);
  if (known.length === 0) return `${number} touches no mines, so ${safe}.`;
  const its = known.length > 1 ? `its ${inWords(known.length)} mines` : 'its mine';
  return `${number} already has ${its}, ${known.every(scene.isFlag) ? 'flagged ' : ''}at ${scene.names(known)}, so ${safe}.`;
}

function byFilling({ clue: { at, need, known }, cells, premises }: Claim, scene: Scene): string {
  const taken = premises.flatMap((premise) => premise.cells);
  // A premise that has premises of its own stands between the reader and the ones before it.
  const isFresh = premises.slice(1).every((premise) => premise.premises.length === 0);
  const those =
    isFresh && taken.length > 1
      ? taken.length === 2
        ? 'Both'
        : 'All these cells'
      : scene.names(taken);
  const needs =
    known.length > 0
      ? `, which needs just ${inWords(need)} more`
      : need > 1
        ? `, which needs just ${inWords(need)}`
        : '';
  return `${those} also ${taken.length > 1 ? 'touch' : 'touches'} ${scene.number(at)}${needs}, so ${scene.verdict(cells, false)}.`;
}
