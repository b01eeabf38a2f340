import { HIDDEN, type Action, type Hint, type HintKind, type Position } from '@minesweeper/core';
import { verbatim } from '@minesweeper/messages';
import { codesOf, oddsOf, type Odds } from '../odds.ts';
import { capitalised } from '../phrases.ts';
import { Ladder, type Detour } from '../proof/ladder.ts';
import type { Proof } from '../proof/proof.ts';
import { explanation } from './explanation.ts';
import { guessHint } from './guess-hint.ts';
import { isOneTwoOne } from './patterns.ts';
import { Scene } from './scene.ts';

/**
 * The simplest reason that leads to a safe cell, or else the best guess. Undefined when only mines
 * are left. Throws for an impossible position.
 */
export function hintFor(position: Position): Hint | undefined {
  const odds = oddsOf(position);
  return hintIn(new Scene(position, codesOf(position)), odds);
}

export function hintIn(scene: Scene, odds: Odds): Hint | undefined {
  if (scene.codes.filter((code) => code >= HIDDEN).length === scene.spec.mines) return undefined;
  if (odds.safe.length === 0) return worded(guessHint(scene, odds));

  // A wrong flag comes first: every other hint would be read through it.
  const ladder = new Ladder(scene.spec, scene.codes, odds);
  const wrong = odds.safe.filter(scene.isFlag);
  const proof = ladder.prove(wrong.length > 0 ? wrong : odds.safe);
  if (wrong.length > 0) return wrongFlagHint(proof, scene);
  const step = isOneTwoOne(proof.argument, scene) ? undefined : ladder.firstStep(proof);
  return hintOf(step ?? proof, scene);
}

/** The simplest reason why some cell is safe, in one piece. There must be such a cell. */
export function safeCellHint(scene: Scene, odds: Odds, detour: Detour): Hint {
  return hintOf(new Ladder(scene.spec, scene.codes, odds).prove(odds.safe, detour), scene);
}

function hintOf(proof: Proof, scene: Scene): Hint {
  const { mine, cells, main, support } = proof;
  const kind = kindOf(proof, scene);
  const action: Action = mine ? 'flag' : 'open';
  const targets = mine ? cells.filter((cell) => !scene.isFlag(cell)) : cells;
  return worded({
    kind,
    where: whereOf(kind, proof, scene),
    text: explanation(proof, scene),
    move: `${capitalised(action)} ${scene.names(targets)}.${mine ? ` Then look again at the numbers next to ${targets.length > 1 ? 'them' : 'it'}.` : ''}`,
    action,
    targets: targets.map(scene.pair),
    cells: cells.map(scene.pair),
    because: [...main, ...support].map(({ at }) => scene.pair(at)),
    focus: main.map(({ at }) => scene.pair(at)),
  });
}

function wrongFlagHint(proof: Proof, scene: Scene): Hint {
  const hint = hintOf(proof, scene);
  const flags = proof.cells.filter(scene.isFlag);
  const [theFlags, are] = flags.length > 1 ? ['flags', 'are'] : ['flag', 'is'];
  return worded({
    ...hint,
    // Only a hint of the kind 'count' may rest on the mine total.
    kind: proof.count ? 'count' : 'wrong-flag',
    where: `A flag is wrong. ${hint.where}`,
    text: `The ${theFlags} at ${scene.names(flags)} ${are} wrong. ${hint.text}`,
    move: `Take the ${theFlags} off ${scene.names(flags)}.`,
    action: 'unflag',
    targets: flags.map(scene.pair),
  });
}

function kindOf({ count, main, argument }: Proof, scene: Scene): HintKind {
  if (count) return 'count';
  if (main.length === 1) return 'one';
  return main.length === 2 || isOneTwoOne(argument, scene) ? 'two' : 'chain';
}

function whereOf(kind: HintKind, { main, mine }: Proof, scene: Scene): string {
  if (kind === 'count') return 'Count the mines that are left, and see where they can go.';
  const numbers = scene.numbers(main, 12);
  if (kind === 'one')
    return `Look at ${numbers}: ${mine ? 'how many unopened cells does it touch' : 'does it need any more mines'}?`;
  return kind === 'two'
    ? `Compare ${numbers}: they share some cells.`
    : `Look at ${numbers} together.`;
}

function worded(hint: Omit<Hint, 'messages' | 'pattern'>): Hint {
  const { kind, where, text, move } = hint;
  const pattern = kind === 'two' || kind === 'wrong-flag' ? 'reduced' : kind;
  const messages = { where: [verbatim(where)], reason: [verbatim(text)], move: [verbatim(move)] };
  return { ...hint, pattern, messages };
}
