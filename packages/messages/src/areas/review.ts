// What a review says of each move, and of the game.
import { define, type List, type Message } from '../message.ts';

/** An open or a chord. */
interface Move {
  action: string;
  cell: string;
}
interface Guess extends Move {
  risk: Message;
}
/** A mistake, with the cell to have opened instead. */
interface Mistake extends Guess {
  better: string;
  betterIs: 'safe' | 'risky';
  betterRisk: Message;
}
/** The guesses of a game. Each value named `…Word` is its count in words. */
interface Guesses {
  count: number;
  countWord: Message;
}
interface Faults {
  faults: 'none' | 'only' | 'all' | 'some';
  mistakes: number;
  mistakesWord: Message;
}

export const firstMove = define<{ cell: string }>(
  /*i18n*/ { id: 'review.firstMove', message: '{cell} was the first move, which is always safe.' },
);
export const markedStart = define<Move>(
  /*i18n*/ {
    id: 'review.markedStart',
    message: '{action, select, chord {The chord at {cell}} other {{cell}}} was the marked start.',
  },
);
export const certain = define<Move>(
  /*i18n*/ {
    id: 'review.certain',
    message: '{action, select, chord {The chord at {cell}} other {{cell}}} was certain to be safe.',
  },
);
export const blindFirstMove = define<Omit<Guess, 'action'>>(
  /*i18n*/ {
    id: 'review.blindFirstMove',
    message: '{cell} was the first move, with nothing to go on ({risk} risk).',
  },
);
export const coinToss = define<Move>(
  /*i18n*/ {
    id: 'review.coinToss',
    message:
      '{action, select, chord {The chord at {cell}} other {{cell}}} was a 50/50 that nothing could ever have settled.',
  },
);
export const tooHard = define<Guess>(
  /*i18n*/ {
    id: 'review.tooHard',
    message:
      '{action, select, chord {The chord at {cell}} other {{cell}}} was played in a position too tangled to judge exactly (about {risk} risk).',
  },
);
export const goodGuess = define<Guess>(
  /*i18n*/ {
    id: 'review.goodGuess',
    message:
      'Nothing was certain, and {action, select, chord {the chord at {cell}} other {{cell}}} was a well-chosen guess ({risk} risk).',
  },
);
export const poorGuess = define<Mistake>(
  /*i18n*/ {
    id: 'review.poorGuess',
    message:
      'A guess was needed, but {action, select, chord {the chord at {cell}} other {{cell}}} was a poor one ({risk} risk) when {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);
export const needlessGuess = define<Mistake>(
  /*i18n*/ {
    id: 'review.needlessGuess',
    message:
      '{action, select, chord {The chord at {cell}} other {{cell}}} was a needless guess ({risk} risk) while {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);
export const provableMine = define<Omit<Mistake, 'risk'>>(
  /*i18n*/ {
    id: 'review.provableMine',
    message:
      '{action, select, chord {A wrong flag made the chord at {cell} certain to hit a mine} other {{cell} could be proven to be a mine}}, while {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);

export const lostToFirstMove = define<Omit<Guess, 'action'>>(
  /*i18n*/ {
    id: 'review.lostToFirstMove',
    message: 'Lost to bad luck: {cell} was the first move, with nothing to go on ({risk} risk).',
  },
);
export const lostToCoinToss = define<Move>(
  /*i18n*/ {
    id: 'review.lostToCoinToss',
    message:
      'Lost to bad luck: {action, select, chord {the chord at {cell}} other {{cell}}} was a 50/50 that nothing could ever have settled.',
  },
);
export const lostTooHard = define<Guess>(
  /*i18n*/ {
    id: 'review.lostTooHard',
    message:
      'Lost, perhaps to bad luck: {action, select, chord {the chord at {cell}} other {{cell}}} was played in a position too tangled to judge exactly (about {risk} risk).',
  },
);
export const lostToGoodGuess = define<Guess>(
  /*i18n*/ {
    id: 'review.lostToGoodGuess',
    message:
      'Lost to bad luck: nothing was certain, and {action, select, chord {the chord at {cell}} other {{cell}}} was a well-chosen guess ({risk} risk).',
  },
);
export const lostToPoorGuess = define<Mistake>(
  /*i18n*/ {
    id: 'review.lostToPoorGuess',
    message:
      'Lost to an error: a guess was needed, but {action, select, chord {the chord at {cell}} other {{cell}}} was a poor one ({risk} risk) when {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);
export const lostToNeedlessGuess = define<Mistake>(
  /*i18n*/ {
    id: 'review.lostToNeedlessGuess',
    message:
      'Lost to an error: {action, select, chord {the chord at {cell}} other {{cell}}} was a needless guess ({risk} risk) while {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);
export const lostToProvableMine = define<Omit<Mistake, 'risk'>>(
  /*i18n*/ {
    id: 'review.lostToProvableMine',
    message:
      'Lost to an error: {action, select, chord {a wrong flag made the chord at {cell} certain to hit a mine} other {{cell} could be proven to be a mine}}, while {better} {betterIs, select, safe {was certain to be safe} other {ran a risk of only {betterRisk}}}.',
  },
);
export const nothingOpened = define(
  /*i18n*/ {
    id: 'review.nothingOpened',
    message: 'No cell was opened, so there is nothing to judge.',
  },
);
export const wonByLogic = define(
  /*i18n*/ { id: 'review.wonByLogic', message: 'Won by logic alone: every move was certain.' },
);
export const certainSoFar = define(
  /*i18n*/ { id: 'review.certainSoFar', message: 'Unfinished, and every move so far was certain.' },
);
export const wonWithGuesses = define<Guesses & Faults>(
  /*i18n*/ {
    id: 'review.wonWithGuesses',
    message:
      'Won with {count, plural, one {{countWord} guess} other {{countWord} guesses}}{faults, select, none { and no mistake} only {, which was a mistake} all {, each of them a mistake} other {, of which {mistakes, plural, one {{mistakesWord} was a mistake} other {{mistakesWord} were mistakes}}}}.',
  },
);
export const guessesSoFar = define<Guesses & Faults>(
  /*i18n*/ {
    id: 'review.guessesSoFar',
    message:
      'Unfinished, after {count, plural, one {{countWord} guess} other {{countWord} guesses}}{faults, select, none { and no mistake} only {, which was a mistake} all {, each of them a mistake} other {, of which {mistakes, plural, one {{mistakesWord} was a mistake} other {{mistakesWord} were mistakes}}}}.',
  },
);

export const moveToMake = define<{ better: string }>(
  /*i18n*/ { id: 'review.moveToMake', message: 'The move to make was {better}.' },
);
export const earlierMoveToMake = define<Move & { time: Message; better: string }>(
  /*i18n*/ {
    id: 'review.earlierMoveToMake',
    message:
      'The move to make at {time}, in place of {action, select, chord {the chord at {cell}} other {{cell}}}, was {better}.',
  },
);
export const lesserRisk = define<{ betterRisk: Message; risk: Message }>(
  /*i18n*/ { id: 'review.lesserRisk', message: 'Its risk was {betterRisk}, against {risk}.' },
);
export const wasMarked = define(
  /*i18n*/ { id: 'review.wasMarked', message: 'It was marked as the place to begin.' },
);
export const flagWasWrong = define<{ cell: string }>(
  /*i18n*/ { id: 'review.flagWasWrong', message: 'The flag on {cell} was wrong.' },
);
export const flagWasUnproven = define<{ cell: string }>(
  /*i18n*/ { id: 'review.flagWasUnproven', message: 'Nothing proved the flag on {cell}.' },
);
export const flagOnSafeCell = define<{ cell: string }>(
  /*i18n*/ {
    id: 'review.flagOnSafeCell',
    message: 'The flag on {cell} was wrong: that cell could be proven to be safe.',
  },
);
export const flagWasAGuess = define<{ cell: string; risk: Message }>(
  /*i18n*/ {
    id: 'review.flagWasAGuess',
    message:
      'The flag on {cell} was wrong: it was a guess, with a chance of {risk} of a mine there.',
  },
);
export const wrongFlags = define<{ count: number; cell: string; move: number }>(
  /*i18n*/ {
    id: 'review.wrongFlags',
    message:
      '{count, plural, one {A wrong flag was placed on {cell}, at move {move}.} other {{count} wrong flags were placed, among them the one on {cell}, at move {move}.}}',
  },
);
export const survival = define<Guesses & { chance: Message }>(
  /*i18n*/ {
    id: 'review.survival',
    message:
      'The chance of surviving {count, plural, =1 {the one guess} =2 {both guesses} other {all {countWord} guesses}} was {chance}.',
  },
);
/** An item of the list in `longestWaits`. */
export const wait = define<Move & { time: Message }>(
  /*i18n*/ {
    id: 'review.wait',
    message: '{time} before {action, select, chord {the chord at {cell}} other {{cell}}}',
  },
);
export const longestWaits = define<{ time: Message; count: number; waits: List }>(
  /*i18n*/ {
    id: 'review.longestWaits',
    message:
      'Of {time}, the most went on {count, plural, one {one move} other {these moves}}: {waits}.',
  },
);
export const guessingTime = define<{ time: Message }>(
  /*i18n*/ { id: 'review.guessingTime', message: 'Deciding on guesses took {time}.' },
);
