// The sentences of a proof, in a hint or a review.
import { define, type List, type Message } from '../message.ts';

/** An open cell: the number that it shows, and its name. */
interface OpenCell {
  digit: number;
  at: string;
}
/** Some cells, and how many they are. */
interface Cells {
  cells: List;
  count: number;
}
/** An open cell whose `known` mines are set aside. `besides` says how to refer to them. */
interface Subject extends OpenCell {
  besides: 'nothing' | 'flag' | 'flags' | 'cells';
  known: List;
}
/** How many mines a number still needs. Each value named `…Word` is its count in words. */
interface Need {
  need: number;
  needWord: Message;
}
interface Amount {
  amount: number;
  amountWord: Message;
}
/** What a number gets from its other cells. */
interface Share {
  share: number;
  shareWord: Message;
  others: List;
}

export const allMines = define<OpenCell & Cells & { countWord: Message }>(
  /*i18n*/ {
    id: 'proof.allMines',
    message:
      'The {digit} at {at} touches just {count, plural, one {{countWord} unopened cell, so {cells} is a mine} other {{countWord} unopened cells, so {cells} are mines}}.',
  },
);
export const noMines = define<Cells & { at: string }>(
  /*i18n*/ {
    id: 'proof.noMines',
    message:
      'The empty cell at {at} touches no mines, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const satisfied = define<OpenCell & Cells & Amount & { known: List }>(
  /*i18n*/ {
    id: 'proof.satisfied',
    message:
      'The {digit} at {at} already has {amount, plural, =1 {its mine} other {its {amountWord} mines}}, at {known}, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const satisfiedByFlags = define<OpenCell & Cells & Amount & { known: List }>(
  /*i18n*/ {
    id: 'proof.satisfiedByFlags',
    message:
      'The {digit} at {at} already has {amount, plural, =1 {its mine} other {its {amountWord} mines}}, flagged at {known}, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const holds = define<Subject & Cells & Amount>(
  /*i18n*/ {
    id: 'proof.holds',
    message:
      '{besides, select, nothing {The {digit} at {at} has {amount, plural, =1 {its mine in} other {its {amountWord} mines among}} {cells}.} other {{besides, select, flag {Besides its flag} flags {Besides its flags} other {Besides {known}}}, the {digit} at {at} has {amount, plural, =1 {one mine in} other {{amountWord} mines among}} {cells}.}}',
  },
);
export const allows = define<Subject & Cells & Amount>(
  /*i18n*/ {
    id: 'proof.allows',
    message:
      '{besides, select, nothing {The} flag {Besides its flag, the} flags {Besides its flags, the} other {Besides {known}, the}} {digit} at {at} allows at most {amount, plural, =1 {one mine in} other {{amountWord} mines among}} {cells}.',
  },
);
export const overflows = define<Subject & Need & Share & Cells & Amount>(
  /*i18n*/ {
    id: 'proof.overflows',
    message:
      '{besides, select, nothing {The} flag {Besides its flag, the} flags {Besides its flags, the} other {Besides {known}, the}} {digit} at {at} needs {need, plural, one {{needWord} mine} other {{needWord} mines}}, and {others} can hold only {shareWord}, so at least {amount, plural, =1 {one is in} other {{amountWord} are among}} {cells}.',
  },
);
export const needsAll = define<Subject & Need & Share & Cells>(
  /*i18n*/ {
    id: 'proof.needsAll',
    message:
      '{besides, select, nothing {The} flag {Besides its flag, the} flags {Besides its flags, the} other {Besides {known}, the}} {digit} at {at} needs {need, plural, one {{needWord} mine} other {{needWord} mines}} and gets {share, plural, =0 {none} other {at most {shareWord}}} from {others}, so {cells} {count, plural, one {is a mine} other {are mines}}.',
  },
);
export const needsAtLeast = define<Subject & Need & Share & Cells & Amount>(
  /*i18n*/ {
    id: 'proof.needsAtLeast',
    message:
      '{besides, select, nothing {The} flag {Besides its flag, the} flags {Besides its flags, the} other {Besides {known}, the}} {digit} at {at} needs {need, plural, one {{needWord} mine} other {{needWord} mines}} and gets {share, plural, =0 {none} other {at most {shareWord}}} from {others}, so at least {amount, plural, =1 {one is in} other {{amountWord} are among}} {cells}.',
  },
);
export const needsAtMost = define<Subject & Need & Share & Cells & Amount>(
  /*i18n*/ {
    id: 'proof.needsAtMost',
    message:
      '{besides, select, nothing {The} flag {Besides its flag, the} flags {Besides its flags, the} other {Besides {known}, the}} {digit} at {at} needs {need, plural, one {{needWord} mine} other {{needWord} mines}} and gets {share, plural, =0 {none} other {at least {shareWord}}} from {others}, so at most {amount, plural, =1 {one is in} other {{amountWord} are among}} {cells}.',
  },
);
/** `those` refers to the cells of the sentence before, or names them as `taken`. */
export const filled = define<
  OpenCell & Need & Cells & { those: string; taken: List; needs: string }
>(
  /*i18n*/ {
    id: 'proof.filled',
    message:
      '{those, select, both {Both also touch} all {All these cells also touch} one {{taken} also touches} other {{taken} also touch}} the {digit} at {at}{needs, select, more {, which needs just {needWord} more} just {, which needs just {needWord}} other {}}, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);

export const knownMines = define<Cells & { numbers: List; numberCount: number }>(
  /*i18n*/ {
    id: 'proof.knownMines',
    message:
      '{cells} {count, plural, one {is a mine} other {are mines}}, since {numbers} {numberCount, plural, one {needs every unopened cell that it touches} other {need every unopened cell that they touch}}.',
  },
);
export const confirmed = define<{ numbers: List; numberCount: number; flags: number }>(
  /*i18n*/ {
    id: 'proof.confirmed',
    message:
      '({numbers} {numberCount, plural, one {confirms} other {confirm}} the {flags, plural, one {flag} other {flags}}.)',
  },
);
export const soSafe = define<Cells>(
  /*i18n*/ {
    id: 'proof.soSafe',
    message: 'So {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const soMine = define<Cells>(
  /*i18n*/ {
    id: 'proof.soMine',
    message: 'So {cells} {count, plural, one {is a mine} other {are mines}}.',
  },
);
export const soSafeLikewise = define<Cells & { first: string }>(
  /*i18n*/ {
    id: 'proof.soSafeLikewise',
    message:
      'So {first} is safe, and by the same test {cells} {count, plural, one {is} other {are}} safe.',
  },
);

export const pattern = define<{ name: string }>(
  /*i18n*/ { id: 'proof.pattern', message: 'This is the {name} pattern.' },
);
export const halfPattern = define(
  /*i18n*/ { id: 'proof.halfPattern', message: 'This is the 1-2 pattern, half of a 1-2-1.' },
);
export const reducedPattern = define<{ name: string }>(
  /*i18n*/ {
    id: 'proof.reducedPattern',
    message: 'With the known mines taken off, this is the {name} pattern.',
  },
);
export const likePattern = define<{ name: string }>(
  /*i18n*/ { id: 'proof.likePattern', message: 'This works like the {name} pattern.' },
);

export const supposeMine = define<{ cell: string }>(
  /*i18n*/ { id: 'proof.supposeMine', message: 'Suppose that {cell} is a mine.' },
);
export const supposeSafe = define<{ cell: string }>(
  /*i18n*/ { id: 'proof.supposeSafe', message: 'Suppose that {cell} is safe.' },
);
export const thenMines = define<OpenCell & Cells>(
  /*i18n*/ {
    id: 'proof.thenMines',
    message:
      'Then {cells} {count, plural, one {is a mine} other {are mines}}, since the {digit} at {at} has no other room.',
  },
);
export const thenSafe = define<OpenCell & Cells>(
  /*i18n*/ {
    id: 'proof.thenSafe',
    message:
      'Then {cells} {count, plural, one {is} other {are}} safe, since {digit, plural, =0 {the empty cell at {at} touches no mines} other {the {digit} at {at} is full}}.',
  },
);
export const tooMany = define<OpenCell & Amount>(
  /*i18n*/ {
    id: 'proof.tooMany',
    message:
      'But now {digit, plural, =0 {the empty cell} other {the {digit}}} at {at} has {amount, plural, one {{amountWord} mine} other {{amountWord} mines}} too many.',
  },
);
export const tooLittleRoom = define<OpenCell>(
  /*i18n*/ {
    id: 'proof.tooLittleRoom',
    message: 'But now the {digit} at {at} has too little room for its mines.',
  },
);
export const tryEachWay = define<{ numbers: List }>(
  /*i18n*/ {
    id: 'proof.tryEachWay',
    message:
      'Now try each way to give {numbers} their mines: one of them always ends up with too many or too few.',
  },
);

export const allPinned = define<{ found: number }>(
  /*i18n*/ {
    id: 'proof.allPinned',
    message:
      'Count the mines: the numbers have pinned down {found, plural, =1 {the only one} other {all {found}}}.',
  },
);
export const noneLeft = define<Cells>(
  /*i18n*/ {
    id: 'proof.noneLeft',
    message: 'None is left, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const countLeft = define<Need & { found: number; total: number }>(
  /*i18n*/ {
    id: 'proof.countLeft',
    message:
      'Count the mines: {found, plural, =0 {the board has} other {the numbers pin down {found} of the {total}, which leaves}} {needWord}.',
  },
);
export const accounted = define<Need & Cells>(
  /*i18n*/ {
    id: 'proof.accounted',
    message:
      'That accounts for {need, plural, =1 {it} =2 {both} other {all {needWord}}}, so {cells} {count, plural, one {is} other {are}} safe.',
  },
);
export const noRoomLeft = define<Cells>(
  /*i18n*/ {
    id: 'proof.noRoomLeft',
    message:
      'No more cells than that are left, so {cells} {count, plural, one {is a mine} other {are mines}}.',
  },
);
/** `bound` is `least`, `most` or `never`. */
export const totalIfMine = define<Amount & { cell: string; numbers: List; bound: string }>(
  /*i18n*/ {
    id: 'proof.totalIfMine',
    message:
      'If {cell} were one of them, then with {numbers} satisfied they {bound, select, least {would come to at least {amountWord}} most {could come to {amountWord} at most} other {could never come to exactly {amountWord}}}.',
  },
);
export const totalIfSafe = define<Amount & { cell: string; numbers: List; bound: string }>(
  /*i18n*/ {
    id: 'proof.totalIfSafe',
    message:
      'If {cell} were safe, then with {numbers} satisfied they {bound, select, least {would come to at least {amountWord}} most {could come to {amountWord} at most} other {could never come to exactly {amountWord}}}.',
  },
);
