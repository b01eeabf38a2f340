// Words that several areas use: buttons, headings and columns. Room is short, so keep each brief.
import { define } from '../message.ts';

/** The arrow keys. */
export const arrows = define(/*i18n*/ { id: 'labels.arrows', message: 'Arrows' });
export const back = define(/*i18n*/ { id: 'labels.back', message: 'Back' });
export const bbbvPerSecond = define(/*i18n*/ { id: 'labels.bbbvPerSecond', message: '3BV/s' });
export const board = define(/*i18n*/ { id: 'labels.board', message: 'Board' });
export const boards = define(/*i18n*/ { id: 'labels.boards', message: 'Boards' });
export const cancel = define(/*i18n*/ { id: 'labels.cancel', message: 'Cancel' });
/** Goes on after a pause. */
export const carryOn = define(/*i18n*/ { id: 'labels.carryOn', message: 'Carry on' });
/** The rule that an empty cell opens its neighbours. */
export const cascade = define(/*i18n*/ { id: 'labels.cascade', message: 'Cascade' });
export const clicks = define(/*i18n*/ { id: 'labels.clicks', message: 'Clicks' });
/** A share code, which holds a board. */
export const code = define(/*i18n*/ { id: 'labels.code', message: 'Code' });
export const codeOrLink = define(/*i18n*/ { id: 'labels.codeOrLink', message: 'Code or link' });
export const copy = define(/*i18n*/ { id: 'labels.copy', message: 'Copy' });
/** A board of the player’s own size. */
export const custom = define(/*i18n*/ { id: 'labels.custom', message: 'Custom' });
export const date = define(/*i18n*/ { id: 'labels.date', message: 'Date' });
export const efficiency = define(/*i18n*/ { id: 'labels.efficiency', message: 'Efficiency' });
export const faster = define(/*i18n*/ { id: 'labels.faster', message: 'Faster' });
export const firstMove = define(/*i18n*/ { id: 'labels.firstMove', message: 'First move' });
export const firstPlayer = define(/*i18n*/ { id: 'labels.firstPlayer', message: 'First player' });
export const games = define(/*i18n*/ { id: 'labels.games', message: 'Games' });
export const height = define(/*i18n*/ { id: 'labels.height', message: 'Height' });
export const hint = define(/*i18n*/ { id: 'labels.hint', message: 'Hint' });
/** Groups of numbers that touch no opening. */
export const islands = define(/*i18n*/ { id: 'labels.islands', message: 'Islands' });
export const jsonHelp = define(
  /*i18n*/ { id: 'labels.jsonHelp', message: 'print one JSON object' },
);
/** Keys of the keyboard. */
export const keys = define(/*i18n*/ { id: 'labels.keys', message: 'Keys' });
/** The heading in the menu for lessons and puzzles. */
export const learn = define(/*i18n*/ { id: 'labels.learn', message: 'Learn' });
/** Leaves a race or a lesson. */
export const leave = define(/*i18n*/ { id: 'labels.leave', message: 'Leave' });
export const mines = define(/*i18n*/ { id: 'labels.mines', message: 'Mines' });
export const more = define(/*i18n*/ { id: 'labels.more', message: 'More' });
export const noUnfinished = define(
  /*i18n*/ { id: 'labels.noUnfinished', message: 'There is no unfinished game.' },
);
export const notableMoves = define(
  /*i18n*/ { id: 'labels.notableMoves', message: 'Guesses and mistakes' },
);
/** Areas of empty cells, each of which one click opens. */
export const openings = define(/*i18n*/ { id: 'labels.openings', message: 'Openings' });
export const paused = define(/*i18n*/ { id: 'labels.paused', message: 'Paused' });
/** A span of time. */
export const period = define(/*i18n*/ { id: 'labels.period', message: 'Period' });
export const pickBoard = define(/*i18n*/ { id: 'labels.pickBoard', message: 'Pick a board' });
/** A position in a ranking. */
export const place = define(/*i18n*/ { id: 'labels.place', message: 'Place' });
export const players = define(/*i18n*/ { id: 'labels.players', message: 'Players' });
/** The heading in the menu for scores and statistics. */
export const progress = define(/*i18n*/ { id: 'labels.progress', message: 'Progress' });
/** The heading in the menu for playing online. */
export const race = define(/*i18n*/ { id: 'labels.race', message: 'Race' });
export const rating = define(/*i18n*/ { id: 'labels.rating', message: 'Rating' });
export const remove = define(/*i18n*/ { id: 'labels.remove', message: 'Delete' });
export const renameOrMerge = define(
  /*i18n*/ { id: 'labels.renameOrMerge', message: 'Rename or merge' },
);
export const result = define(/*i18n*/ { id: 'labels.result', message: 'Result' });
/** Plays the same board again. */
export const retry = define(/*i18n*/ { id: 'labels.retry', message: 'Retry' });
export const reverseHelp = define(
  /*i18n*/ { id: 'labels.reverseHelp', message: 'turn the order round' },
);
export const rounds = define(/*i18n*/ { id: 'labels.rounds', message: 'Rounds' });
export const scoresHelp = define(
  /*i18n*/ { id: 'labels.scoresHelp', message: 'high scores and statistics' },
);
export const secondPlayer = define(
  /*i18n*/ { id: 'labels.secondPlayer', message: 'Second player' },
);
export const settings = define(/*i18n*/ { id: 'labels.settings', message: 'Settings' });
/** A button: give someone this board or result. */
export const share = define(/*i18n*/ { id: 'labels.share', message: 'Share' });
export const slower = define(/*i18n*/ { id: 'labels.slower', message: 'Slower' });
export const solvePuzzles = define(
  /*i18n*/ { id: 'labels.solvePuzzles', message: 'Solve puzzles' },
);
/** A button that starts a game or a race. */
export const start = define(/*i18n*/ { id: 'labels.start', message: 'Start' });
export const startDuel = define(/*i18n*/ { id: 'labels.startDuel', message: 'Start the duel' });
export const time = define(/*i18n*/ { id: 'labels.time', message: 'Time' });
export const tryAgain = define(/*i18n*/ { id: 'labels.tryAgain', message: 'Try again from here' });
export const unfinishedGames = define(
  /*i18n*/ { id: 'labels.unfinishedGames', message: 'Unfinished games' },
);
export const width = define(/*i18n*/ { id: 'labels.width', message: 'Width' });
export const wrongFlag = define(/*i18n*/ { id: 'labels.wrongFlag', message: 'wrong flag' });
export const yourName = define(/*i18n*/ { id: 'labels.yourName', message: 'Your name' });
export const zini = define(/*i18n*/ { id: 'labels.zini', message: 'ZiNi' });

// Each is the subject of an error, as in "The page is at least 1."
export const theCount = define(/*i18n*/ { id: 'labels.theCount', message: 'The count' });
export const thePage = define(/*i18n*/ { id: 'labels.thePage', message: 'The page' });
export const theRounds = define(
  /*i18n*/ { id: 'labels.theRounds', message: 'The number of rounds' },
);

// The titles of screens.
export const insights = define(/*i18n*/ { id: 'labels.insights', message: 'Insights' });
export const train = define(/*i18n*/ { id: 'labels.train', message: 'Train' });
export const saveReplay = define(/*i18n*/ { id: 'labels.saveReplay', message: 'Save as a replay' });
export const sharePosition = define(
  /*i18n*/ { id: 'labels.sharePosition', message: 'Share this position' },
);
export const unnamed = define(/*i18n*/ { id: 'labels.unnamed', message: 'Player' });
