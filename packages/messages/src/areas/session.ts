import { define, type Message, type Value } from '../message.ts';

// The state of a game.
export const paused = define(/*i18n*/ { id: 'session.paused', message: 'Paused.' });
export const clockNotRunning = define(
  /*i18n*/ { id: 'session.clockNotRunning', message: 'The clock is not running.' },
);
export const newGame = define<{ title: Value }>(
  /*i18n*/ { id: 'session.newGame', message: 'New game: {title}.' },
);
export const gameIsBack = define(
  /*i18n*/ { id: 'session.gameIsBack', message: 'Your unfinished game is back, paused.' },
);
export const noUnfinishedGame = define(
  /*i18n*/ {
    id: 'session.noUnfinishedGame',
    message: 'There is no unfinished game, so here is a new one.',
  },
);
export const startAt = define<{ cell: Value }>(
  /*i18n*/ { id: 'session.startAt', message: 'Start at {cell}: it is safe.' },
);
export const mustStartAt = define<{ cell: Value }>(
  /*i18n*/ {
    id: 'session.mustStartAt',
    message: 'Everyone begins this board at {cell}, which is safe. Open it first.',
  },
);
export const startAnywhere = define(
  /*i18n*/ {
    id: 'session.startAnywhere',
    message: 'Start anywhere: the first cell is always safe.',
  },
);
export const cancelled = define(/*i18n*/ { id: 'session.cancelled', message: 'Cancelled.' });
export const rulesDoNotFit = define(
  /*i18n*/ {
    id: 'session.rulesDoNotFit',
    message: 'Your rules do not fit this board, so it is played by the usual ones.',
  },
);
export const notHere = define(
  /*i18n*/ { id: 'session.notHere', message: 'That is not possible in this game.' },
);

// Results.
export const youWon = define<{
  time: Value;
  clicks: Value;
  assisted: string;
  bbbv: Value;
  speed: Value;
  efficiency: Value;
}>(
  /*i18n*/ {
    id: 'session.youWon',
    message:
      'You won in {time} with {clicks}{assisted, select, yes { (assisted)} other {}}. 3BV {bbbv}, {speed} 3BV/s, efficiency {efficiency}%.',
  },
);
export const botWon = define<{
  time: Value;
  clicks: Value;
  bbbv: Value;
  speed: Value;
  efficiency: Value;
}>(
  /*i18n*/ {
    id: 'session.botWon',
    message:
      'The bot won in {time} with {clicks} (assisted). 3BV {bbbv}, {speed} 3BV/s, efficiency {efficiency}%.',
  },
);
export const fatalCells = define<{ count: number; cells: Value }>(
  /*i18n*/ {
    id: 'session.fatalCells',
    message: '{count, plural, one {{cells} was a mine.} other {{cells} were mines.}}',
  },
);
export const lost = define<{ fatal: Value }>(
  /*i18n*/ { id: 'session.lost', message: 'Better luck next time. {fatal}' },
);

// Undo, retry, hints and odds.
export const undone = define(
  /*i18n*/ { id: 'session.undone', message: 'Move undone. This game counts as assisted.' },
);
export const winStays = define(
  /*i18n*/ { id: 'session.winStays', message: 'A won game stays won.' },
);
export const nothingToUndo = define(
  /*i18n*/ { id: 'session.nothingToUndo', message: 'There is nothing to undo.' },
);
export const nothingToRetry = define(
  /*i18n*/ { id: 'session.nothingToRetry', message: 'There is nothing to retry yet.' },
);
export const tryAgain = define(
  /*i18n*/ {
    id: 'session.tryAgain',
    message: 'Try again from here. This game counts as assisted.',
  },
);
export const overButReview = define(
  /*i18n*/ { id: 'session.overButReview', message: 'The game is over, but you can review it.' },
);
export const reviewOnceOver = define(
  /*i18n*/ { id: 'session.reviewOnceOver', message: 'A game can be reviewed once it is over.' },
);
export const askAgain = define(
  /*i18n*/ { id: 'session.askAgain', message: 'Ask again for the reason.' },
);
export const oddsOn = define(
  /*i18n*/ {
    id: 'session.oddsOn',
    message: 'Odds on: each cell shows its chance of a mine, in percent.',
  },
);
export const oddsOff = define(/*i18n*/ { id: 'session.oddsOff', message: 'Odds off.' });
export const oddsApproximate = define(
  /*i18n*/ {
    id: 'session.oddsApproximate',
    message: 'These odds are approximate: the position is too tangled.',
  },
);
export const noUnsolvedNumber = define(
  /*i18n*/ { id: 'session.noUnsolvedNumber', message: 'No unsolved number is in sight.' },
);
export const notBegun = define(
  /*i18n*/ { id: 'session.notBegun', message: 'Open a cell first: this game has not begun.' },
);

// Questions. Each cost is a sentence of its own, since a script is only told it.
export const costOfGame = define(
  /*i18n*/ { id: 'session.costOfGame', message: 'This gives up the game in progress.' },
);
export const costOfCode = define(
  /*i18n*/ {
    id: 'session.costOfCode',
    message: 'The code tells where the mines are, so this game will count as assisted.',
  },
);
export const costOfBot = define(
  /*i18n*/ {
    id: 'session.costOfBot',
    message: 'With a bot’s help, this game will count as assisted.',
  },
);
export const question = define<{ cost: Value }>(
  /*i18n*/ { id: 'session.question', message: '{cost} Go ahead?' },
);
export const yes = define(/*i18n*/ { id: 'session.yes', message: 'Yes, go ahead' });
export const no = define(/*i18n*/ { id: 'session.no', message: 'No, keep playing' });

// Bots.
export const botPlays = define<{ name: Value; speed: number }>(
  /*i18n*/ {
    id: 'session.botPlays',
    message:
      'The bot {name} is playing, at {speed, plural, one {# move} other {# moves}} a second.',
  },
);
export const botSpeed = define<{ speed: number }>(
  /*i18n*/ {
    id: 'session.botSpeed',
    message: 'The bot makes {speed, plural, one {# move} other {# moves}} a second.',
  },
);
export const botStopped = define(
  /*i18n*/ { id: 'session.botStopped', message: 'The bot has stopped. The board is yours.' },
);
export const botStuck = define(
  /*i18n*/ { id: 'session.botStuck', message: 'The bot is stuck: its moves open nothing.' },
);
export const noBot = define(/*i18n*/ { id: 'session.noBot', message: 'No bot is playing.' });

// Slow work.
export const findingHint = define(
  /*i18n*/ { id: 'session.findingHint', message: 'Looking for a hint' },
);
export const findingOdds = define(
  /*i18n*/ { id: 'session.findingOdds', message: 'Working out the odds' },
);
export const findingBoard = define(
  /*i18n*/ { id: 'session.findingBoard', message: 'Finding a board without guesses' },
);
export const botThinking = define(
  /*i18n*/ { id: 'session.botThinking', message: 'The bot is thinking' },
);
export const reviewing = define(/*i18n*/ { id: 'session.reviewing', message: 'Reviewing' });
export const working = define<{ label: Value }>(
  /*i18n*/ { id: 'session.working', message: '{label}…' },
);
export const workingPercent = define<{ label: Value; percent: Value }>(
  /*i18n*/ { id: 'session.workingPercent', message: '{label}… {percent}%' },
);
export const solverFailed = define<{ cause: Value }>(
  /*i18n*/ { id: 'session.solverFailed', message: 'The coach could not run: {cause}' },
);

// Saving.
export const cannotSave = define<{ cause: Value }>(
  /*i18n*/ {
    id: 'session.cannotSave',
    message: 'This game goes on, but it cannot be saved. {cause}',
  },
);
export const playedOnElsewhere = define(
  /*i18n*/ {
    id: 'session.playedOnElsewhere',
    message: 'Another window has played on, so here is the game as it stands there.',
  },
);
export const endedElsewhere = define(
  /*i18n*/ {
    id: 'session.endedElsewhere',
    message: 'Another window played this game too, so only that result counts.',
  },
);
export const damagedSave = define<{ cause: Value }>(
  /*i18n*/ {
    id: 'session.damagedSave',
    message: 'A saved game could not be opened, and was left as it is. {cause}',
  },
);
export const unknownSave = define(
  /*i18n*/ { id: 'session.unknownSave', message: 'It needs a newer version of the game.' },
);
export const badSetting = define<{ key: Value; value: Value }>(
  /*i18n*/ { id: 'session.badSetting', message: 'The setting "{key}" cannot be {value}.' },
);

// The list of saves.
export const savedGame = define<{
  kind: string;
  board: Value;
  player: Value;
  time: Value;
  day: Value;
}>(
  /*i18n*/ {
    id: 'session.savedGame',
    message:
      '{kind, select, daily {Daily} challenge {Challenge, {board}} duel {Duel, {board}} other {{board}}}: {player}, {time}, {day}',
  },
);
export const tutorialOffer = define(
  /*i18n*/ { id: 'session.tutorialOffer', message: 'New here? Learn to play' },
);
export const lessonLink = define<{ title: Message }>(
  /*i18n*/ { id: 'session.lessonLink', message: 'Lesson: {title}' },
);
export const nowAssisted = define(
  /*i18n*/ {
    id: 'session.nowAssisted',
    message: 'That was the position of your game, which now counts as assisted.',
  },
);
