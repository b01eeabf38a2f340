import { define, type List, type Message, type Value } from '../message.ts';

export {
  codeOrLink as codeLabel,
  date,
  leave,
  place,
  rating,
  share,
  solvePuzzles,
  start,
  train,
} from './labels.ts';

export const puzzle = define(/*i18n*/ { id: 'training.puzzle', message: 'Puzzle' });
export const dailyPuzzle = define(
  /*i18n*/ { id: 'training.dailyPuzzle', message: 'Puzzle of the day' },
);
export const dailyTitle = define<{ date: Value }>(
  /*i18n*/ { id: 'training.dailyTitle', message: 'Puzzle of {date}' },
);
export const themedPuzzle = define<{ theme: Message }>(
  /*i18n*/ { id: 'training.themedPuzzle', message: 'Puzzle: {theme}' },
);
export const mistakes = define(/*i18n*/ { id: 'training.mistakes', message: 'Your mistakes' });
export const rush = define(/*i18n*/ { id: 'training.rush', message: 'Rush' });
export const findingPuzzle = define(
  /*i18n*/ { id: 'training.findingPuzzle', message: 'Finding a puzzle' },
);
export const checkingAnswer = define(
  /*i18n*/ { id: 'training.checkingAnswer', message: 'Checking the answer' },
);
export const findingMistakes = define(
  /*i18n*/ { id: 'training.findingMistakes', message: 'Looking through your games' },
);
export const findSafe = define(
  /*i18n*/ { id: 'training.findSafe', message: 'Open a cell that is certainly safe.' },
);
export const findGuess = define(
  /*i18n*/ { id: 'training.findGuess', message: 'No cell is safe. Open the best guess.' },
);
export const mineTotal = define<{ count: number }>(
  /*i18n*/ {
    id: 'training.mineTotal',
    message:
      '{count, plural, one {The board has {count} mine in all.} other {The board has {count} mines in all.}}',
  },
);
export const right = define<{ cells: List; count: number }>(
  /*i18n*/ {
    id: 'training.right',
    message: '{count, plural, one {Right: {cells} is safe.} other {Right: {cells} are safe.}}',
  },
);
export const rightGuess = define<{ cell: string; percent: string }>(
  /*i18n*/ {
    id: 'training.rightGuess',
    message: 'Right: {cell} is the best guess, with a risk of {percent}%.',
  },
);
export const wrongMine = define<{ cell: string }>(
  /*i18n*/ {
    id: 'training.wrongMine',
    message: 'Wrong: {cell} can be a mine. The layout shown fits every number and has one there.',
  },
);
export const wrongUnproven = define<{ cell: string }>(
  /*i18n*/ { id: 'training.wrongUnproven', message: 'Wrong: nothing proves that {cell} is safe.' },
);
export const wrongGuess = define<{ cell: string; percent: string }>(
  /*i18n*/ {
    id: 'training.wrongGuess',
    message: 'Wrong: {cell} has a risk of {percent}%, and there is a better guess.',
  },
);
export const oneGuess = define(
  /*i18n*/ { id: 'training.oneGuess', message: 'A guess is one cell, so open it by itself.' },
);
export const aboutPuzzle = define<{ theme: Message; rating: number }>(
  /*i18n*/ { id: 'training.aboutPuzzle', message: 'Theme: {theme}. Puzzle rating: {rating}.' },
);
export const yourRating = define<{ rating: string }>(
  /*i18n*/ { id: 'training.yourRating', message: 'Your rating: {rating}' },
);
export const ratingChange = define<{ rating: string; change: string }>(
  /*i18n*/ { id: 'training.ratingChange', message: 'Your rating: {rating} ({change})' },
);
export const unratedHelp = define(
  /*i18n*/ { id: 'training.unratedHelp', message: 'With help, this puzzle is not rated.' },
);
export const unratedAgain = define(
  /*i18n*/ { id: 'training.unratedAgain', message: 'Only the first try at a puzzle is rated.' },
);
export const becameCard = define(
  /*i18n*/ { id: 'training.becameCard', message: 'It will come back among your mistakes.' },
);
export const next = define(/*i18n*/ { id: 'training.next', message: 'Next' });
export const skip = define(/*i18n*/ { id: 'training.skip', message: 'Skip' });
export const tryAgain = define(/*i18n*/ { id: 'training.tryAgain', message: 'Try again' });
export const again = define(/*i18n*/ { id: 'training.again', message: 'Play again' });
export const notInPractice = define(
  /*i18n*/ {
    id: 'training.notInPractice',
    message: 'That is for games, and not for puzzles or lessons.',
  },
);
export const cardsLeft = define<{ count: number }>(
  /*i18n*/ {
    id: 'training.cardsLeft',
    message: '{count, plural, one {# mistake to practise} other {# mistakes to practise}}',
  },
);
export const cardReturns = define<{ count: number; unit: string }>(
  /*i18n*/ {
    id: 'training.cardReturns',
    message:
      '{unit, select, minute {{count, plural, one {This one comes back in # minute.} other {This one comes back in # minutes.}}} other {{count, plural, one {This one comes back in # day.} other {This one comes back in # days.}}}}',
  },
);
export const noMistakes = define(
  /*i18n*/ {
    id: 'training.noMistakes',
    message:
      'There are no mistakes to practise yet. They come from your games and from puzzles that you miss.',
  },
);
export const noMistakesInGame = define(
  /*i18n*/ { id: 'training.noMistakesInGame', message: 'This game has no mistake to practise.' },
);
export const noneDue = define<{ count: number; unit: string }>(
  /*i18n*/ {
    id: 'training.noneDue',
    message:
      '{unit, select, minute {{count, plural, one {No mistake is due. The next comes back in # minute.} other {No mistake is due. The next comes back in # minutes.}}} other {{count, plural, one {No mistake is due. The next comes back in # day.} other {No mistake is due. The next comes back in # days.}}}}',
  },
);
export const rushRules = define(
  /*i18n*/ {
    id: 'training.rushRules',
    message:
      'Solve as many puzzles as you can in three minutes. They get harder, and the third wrong answer ends the rush.',
  },
);
export const rushStanding = define<{ score: number; wrong: number; most: number }>(
  /*i18n*/ { id: 'training.rushStanding', message: 'Solved: {score}. Wrong: {wrong} of {most}.' },
);
export const rushOver = define<{ score: number }>(
  /*i18n*/ {
    id: 'training.rushOver',
    message:
      '{score, plural, one {The rush is over. You solved # puzzle.} other {The rush is over. You solved # puzzles.}}',
  },
);
export const rushBest = define(
  /*i18n*/ { id: 'training.rushBest', message: 'That is your best rush so far.' },
);
export const rushNoHelp = define(
  /*i18n*/ { id: 'training.rushNoHelp', message: 'A rush has no hints, second tries or skips.' },
);
export const rushCost = define(
  /*i18n*/ { id: 'training.rushCost', message: 'Leaving ends this rush without a score.' },
);
export const score = define(/*i18n*/ { id: 'training.score', message: 'Score' });
export const theme = define(/*i18n*/ { id: 'training.theme', message: 'Theme' });
export const solved = define(/*i18n*/ { id: 'training.solved', message: 'Solved' });
export const bestRushes = define(/*i18n*/ { id: 'training.bestRushes', message: 'Best rushes' });
export const themes = define(/*i18n*/ { id: 'training.themes', message: 'Themes' });
export const allThemes = define(/*i18n*/ { id: 'training.allThemes', message: 'All themes' });
export const solvedOf = define<{ solved: number; tried: number }>(
  /*i18n*/ { id: 'training.solvedOf', message: '{solved} of {tried}' },
);
export const puzzlesAbout = define(
  /*i18n*/ { id: 'training.puzzlesAbout', message: 'Puzzles near your rating, of every theme.' },
);
export const dailyState = define<{ state: string }>(
  /*i18n*/ {
    id: 'training.dailyState',
    message:
      '{state, select, solved {You have solved it today.} missed {You missed it today.} other {The same for everyone, and harder as the week goes on.}}',
  },
);
export const rushAbout = define<{ best: number }>(
  /*i18n*/ {
    id: 'training.rushAbout',
    message:
      '{best, plural, =0 {As many as you can in three minutes.} other {Three minutes. Your best is #.}}',
  },
);
export const mistakesAbout = define<{ due: number; total: number }>(
  /*i18n*/ {
    id: 'training.mistakesAbout',
    message:
      '{total, plural, =0 {Errors from your games and puzzles come back here.} other {Due now: {due} of #.}}',
  },
);
export const chart = define<{ count: number; first: number; last: number }>(
  /*i18n*/ {
    id: 'training.chart',
    message:
      'Rating over {count, plural, one {# puzzle} other {# puzzles}}: from {first} to {last}.',
  },
);
export const noChart = define(
  /*i18n*/ { id: 'training.noChart', message: 'Solve two puzzles to see a chart of your rating.' },
);
export const openCode = define(/*i18n*/ { id: 'training.openCode', message: 'Open the puzzle' });
export const practiseThis = define(
  /*i18n*/ { id: 'training.practiseThis', message: 'Practise this' },
);
export const commandHelp = define(
  /*i18n*/ { id: 'training.commandHelp', message: 'solve puzzles, line by line' },
);
export const mistakesHelp = define(
  /*i18n*/ {
    id: 'training.mistakesHelp',
    message: 'practise the errors of your games and puzzles',
  },
);
export const filesHelp = define(
  /*i18n*/ { id: 'training.filesHelp', message: 'with --mistakes: replays whose errors to add' },
);
export const filesNeedMistakes = define(
  /*i18n*/ {
    id: 'training.filesNeedMistakes',
    message: 'Replay files go with --mistakes. For one puzzle, use --code.',
  },
);
export const rushHelp = define(
  /*i18n*/ { id: 'training.rushHelp', message: 'solve as many as you can in three minutes' },
);
export const dailyHelp = define(
  /*i18n*/ { id: 'training.dailyHelp', message: 'begin with the puzzle of the day' },
);
export const codeHelp = define(
  /*i18n*/ { id: 'training.codeHelp', message: 'begin with the puzzle of this code or link' },
);
export const progressHelp = define(
  /*i18n*/ { id: 'training.progressHelp', message: 'show your ratings and best rushes' },
);
export const nameHelp = define(
  /*i18n*/ { id: 'training.nameHelp', message: 'whose progress to use' },
);
export const practiseKey = define(
  /*i18n*/ { id: 'training.practiseKey', message: 'Press p to practise the mistakes.' },
);
export const practiseCommand = define<{ file: string }>(
  /*i18n*/ {
    id: 'training.practiseCommand',
    message: 'Practise the mistakes: minesweeper train --mistakes {file}',
  },
);
export const progressJsonHelp = define(
  /*i18n*/ { id: 'training.progressJsonHelp', message: 'print your progress as JSON' },
);
export const replayFromStdin = define(
  /*i18n*/ {
    id: 'training.replayFromStdin',
    message: 'Your answers come from standard input, so the replay cannot. Give it as a file.',
  },
);
