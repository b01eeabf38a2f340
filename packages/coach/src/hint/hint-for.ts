import { HIDDEN, type Hint, type HintKind, type Pattern, type Position } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/hint';
import { codesOf, oddsOf, type Odds } from '../odds.ts';
import { simplestWay } from '../patterns/recognise.ts';
import { Ladder } from '../proof/ladder.ts';
import type { Proof } from '../proof/proof.ts';
import { explanation } from './explanation.ts';
import { guessHint } from './guess-hint.ts';
import { hintSteps } from './hint-steps.ts';
import { NamedPosition } from './named-position.ts';
import { isOneTwoOne } from './pattern-text.ts';

/**
 * The simplest reason that leads to a safe cell, or else the best guess. Undefined when only mines
 * are left. Throws for an impossible position.
 */
export function hintFor(position: Position): Hint | undefined {
  const odds = oddsOf(position);
  return hintIn(new NamedPosition(position, codesOf(position)), odds);
}

export function hintIn(position: NamedPosition, odds: Odds): Hint | undefined {
  const { spec, codes } = position;
  if (codes.filter((code) => code >= HIDDEN).length === spec.mines) return undefined;
  if (odds.safe.length === 0) return guessHint(position, odds);

  // A wrong flag comes first: every other hint would be read through it.
  const ladder = new Ladder(spec, codes, odds);
  const wrong = odds.safe.filter(position.isFlag);
  const { pattern, cells } = simplestWay(spec, ladder.clues, wrong.length > 0 ? wrong : odds.safe);
  const proof = ladder.prove(cells);
  if (wrong.length > 0) return wrongFlagHint(proof, pattern, position);
  const step = isOneTwoOne(proof.argument, position) ? undefined : ladder.firstStep(proof);
  return hintOf(step ?? proof, pattern, position);
}

export function hintOf(proof: Proof, pattern: Pattern, position: NamedPosition): Hint {
  const { mine, cells, main, support } = proof;
  const kind = kindOf(proof, position);
  const targets = mine ? cells.filter((cell) => !position.isFlag(cell)) : cells;
  const names = { cells: position.names(targets) };
  return {
    kind,
    pattern,
    ...hintSteps({
      where: [whereOf(kind, proof, position)],
      reason: explanation(proof, position),
      move: mine
        ? [text.flag(names), text.lookAgain({ count: targets.length })]
        : [text.open(names)],
    }),
    action: mine ? 'flag' : 'open',
    targets: targets.map(position.pair),
    cells: cells.map(position.pair),
    because: [...main, ...support].map(({ at }) => position.pair(at)),
    focus: main.map(({ at }) => position.pair(at)),
  };
}

function wrongFlagHint(proof: Proof, pattern: Pattern, position: NamedPosition): Hint {
  const hint = hintOf(proof, pattern, position);
  const flags = proof.cells.filter(position.isFlag);
  return {
    ...hint,
    // Only a hint of the kind 'count' may rest on the mine total.
    kind: proof.count ? 'count' : 'wrong-flag',
    ...hintSteps({
      where: [text.aFlagIsWrong(), ...hint.messages.where],
      reason: [text.wrongFlags(position.cells(flags)), ...hint.messages.reason],
      move: [text.unflag(position.cells(flags))],
    }),
    action: 'unflag',
    targets: flags.map(position.pair),
  };
}

function kindOf({ count, main, argument }: Proof, position: NamedPosition): HintKind {
  if (count) return 'count';
  if (main.length === 1) return 'one';
  return main.length === 2 || isOneTwoOne(argument, position) ? 'two' : 'chain';
}

function whereOf(kind: HintKind, { main, mine }: Proof, position: NamedPosition): Message {
  if (kind === 'count') return text.countMines();
  if (kind === 'one')
    return (mine ? text.lookForMines : text.lookForSafety)(position.number(main[0].at));
  return (kind === 'two' ? text.compare : text.lookTogether)({
    numbers: position.numbers(main, 12),
  });
}
