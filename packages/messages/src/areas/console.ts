import { define, type Value } from '../message.ts';

export { noUnfinished as noSaves, scoresHelp as helpScores, theRounds } from './labels.ts';
export const welcome = define(
  /*i18n*/ { id: 'console.welcome', message: 'Minesweeper. Type help to see what you can do.' },
);
export const status = define<{ time: Value; mines: Value; clicks: Value }>(
  /*i18n*/ { id: 'console.status', message: 'Time {time}  Mines left {mines}  Clicks {clicks}' },
);
export const assisted = define(/*i18n*/ { id: 'console.assisted', message: 'Assisted' });
export const enterCell = define<{ example: Value }>(
  /*i18n*/ { id: 'console.enterCell', message: 'Please enter a column and row (e.g. {example}):' },
);
export const enterChoice = define(
  /*i18n*/ { id: 'console.enterChoice', message: 'Please type what to do next:' },
);
export const whichCell = define<{ action: string }>(
  /*i18n*/ {
    id: 'console.whichCell',
    message:
      '{action, select, flag {Which cell do you want to flag?} unflag {Which cell do you want to unflag?} chord {Which cell do you want to chord?} other {Which cell do you want to open?}} (Enter to cancel):',
  },
);
export const yesOrNo = define<{ question: Value }>(
  /*i18n*/ { id: 'console.yesOrNo', message: '{question} (y/n):' },
);
export const whichOne = define<{ one: Value; other: Value }>(
  /*i18n*/ {
    id: 'console.whichOne',
    message: 'That could be "{one}" or "{other}". Please type it again.',
  },
);
export const takenAs = define<{ line: Value }>(
  /*i18n*/ { id: 'console.takenAs', message: 'With the key before it, that is "{line}".' },
);
export const anyKeyToStart = define(
  /*i18n*/ { id: 'console.anyKeyToStart', message: '--Press any key to start--' },
);
export const anyKeyToGoOn = define(
  /*i18n*/ { id: 'console.anyKeyToGoOn', message: '--Press any key to go on--' },
);
export const anyKeyToPlayAgain = define(
  /*i18n*/ { id: 'console.anyKeyToPlayAgain', message: '--Press any key to play again--' },
);
export const anyKeyToHide = define(
  /*i18n*/ { id: 'console.anyKeyToHide', message: '--Press any key to hide the board--' },
);
export const hitMine = define(
  /*i18n*/ { id: 'console.hitMine', message: '**Sorry you hit a mine**' },
);
export const wrongFlags = define<{ cells: Value }>(
  /*i18n*/ { id: 'console.wrongFlags', message: 'Wrong flags: {cells}.' },
);
export const keysAfterLoss = define(
  /*i18n*/ { id: 'console.keysAfterLoss', message: 'Press z to undo, r to review or q to quit.' },
);
export const tryAgainKey = define(
  /*i18n*/ { id: 'console.tryAgainKey', message: 'Press t to try again from here.' },
);
export const reviewCommand = define(
  /*i18n*/ { id: 'console.reviewCommand', message: 'Review this game: minesweeper review last' },
);
export const challengeCommand = define<{ code: Value }>(
  /*i18n*/ {
    id: 'console.challengeCommand',
    message: 'Challenge a friend: minesweeper --code {code}',
  },
);
export const code = define<{ code: Value }>(
  /*i18n*/ { id: 'console.code', message: 'Code: {code}' },
);
export const codeUse = define(
  /*i18n*/ { id: 'console.codeUse', message: 'Play it with --code, or with ?code= on the web.' },
);
export const cancels = define<{ progress: Value }>(
  /*i18n*/ { id: 'console.cancels', message: '{progress} Ctrl-C cancels.' },
);
export const whichSave = define(
  /*i18n*/ { id: 'console.whichSave', message: 'Which one do you want to play? (Enter to stay):' },
);

// The help. Commands are typed in English in every language.
export const helpOpen = define(
  /*i18n*/ { id: 'console.helpOpen', message: 'open a cell; put several on a line if you like' },
);
export const helpFlag = define(
  /*i18n*/ {
    id: 'console.helpFlag',
    message: 'flag a cell as a mine; unflag B2 takes the flag off',
  },
);
export const helpChord = define(
  /*i18n*/ {
    id: 'console.helpChord',
    message: 'open around a number that has all its flags (so does B2)',
  },
);
export const helpHint = define(
  /*i18n*/ {
    id: 'console.helpHint',
    message: 'where to look; again for the reason; again for the move',
  },
);
export const helpOdds = define(
  /*i18n*/ { id: 'console.helpOdds', message: 'show or hide the chance of a mine in each cell' },
);
export const helpUndo = define(
  /*i18n*/ { id: 'console.helpUndo', message: 'take back the last move' },
);
export const helpPause = define(/*i18n*/ { id: 'console.helpPause', message: 'stop the clock' });
export const helpNew = define(
  /*i18n*/ { id: 'console.helpNew', message: 'give up this game for a new one' },
);
export const helpRetry = define(
  /*i18n*/ { id: 'console.helpRetry', message: 'begin this board again' },
);
export const helpLevel = define(
  /*i18n*/ { id: 'console.helpLevel', message: 'pick a level; also beginner and intermediate' },
);
export const helpDaily = define(
  /*i18n*/ { id: 'console.helpDaily', message: 'play today’s board' },
);
export const helpSaved = define(
  /*i18n*/ { id: 'console.helpSaved', message: 'pick one of your unfinished games' },
);
export const helpReview = define(
  /*i18n*/ { id: 'console.helpReview', message: 'judge the last finished game, move by move' },
);
export const helpFigures = define(
  /*i18n*/ { id: 'console.helpFigures', message: 'the speed figures of the last game, explained' },
);
export const helpInsights = define(
  /*i18n*/ { id: 'console.helpInsights', message: 'what costs you most, over all your games' },
);
export const noFigures = define(
  /*i18n*/ { id: 'console.noFigures', message: 'There are figures once a game is over.' },
);
export const helpCode = define(
  /*i18n*/ { id: 'console.helpCode', message: 'a code that shares this board' },
);
export const helpQuit = define(
  /*i18n*/ { id: 'console.helpQuit', message: 'leave; --resume brings the game or the duel back' },
);
export const helpMore = define(
  /*i18n*/ {
    id: 'console.helpMore',
    message: 'For custom boards, duels and the full-screen game, run: minesweeper --help',
  },
);

// The options of both terminal games.
export const description = define(
  /*i18n*/ { id: 'console.description', message: 'play line by line (the default)' },
);
export const dailyOption = define(
  /*i18n*/ { id: 'console.dailyOption', message: 'today’s no-guess board, the same for everyone' },
);
export const resumeOption = define(
  /*i18n*/ { id: 'console.resumeOption', message: 'carry on with the newest unfinished game' },
);
export const nameOption = define(
  /*i18n*/ { id: 'console.nameOption', message: 'the name to keep scores under' },
);
export const playersOption = define(
  /*i18n*/ { id: 'console.playersOption', message: 'a duel between these two' },
);
export const roundsOption = define(
  /*i18n*/ { id: 'console.roundsOption', message: 'how many rounds the duel has (default: 1)' },
);
export const sameBoardOption = define(
  /*i18n*/ { id: 'console.sameBoardOption', message: 'both players of the duel get one board' },
);
export const needsPlayers = define(
  /*i18n*/ {
    id: 'console.needsPlayers',
    message: '--rounds and --same-board are for a duel: add --players NAME,NAME.',
  },
);
export const boardFromStdin = define(
  /*i18n*/ {
    id: 'console.boardFromStdin',
    message: 'The moves come from stdin, so the board has to be in a file.',
  },
);
