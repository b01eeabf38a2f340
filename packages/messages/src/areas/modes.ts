import { define, type Value } from '../message.ts';

export { start as duelStart } from './labels.ts';

// The daily board.
export const dealingDaily = define(
  /*i18n*/ { id: 'modes.dealingDaily', message: 'Dealing the daily board' },
);
export const dailyTitle = define<{ date: Value }>(
  /*i18n*/ { id: 'modes.dailyTitle', message: 'Daily {date}' },
);
export const dailyFirstTry = define<{ date: Value }>(
  /*i18n*/ {
    id: 'modes.dailyFirstTry',
    message: 'The daily board of {date}. Your first try counts.',
  },
);
export const dailyPractice = define<{ date: Value }>(
  /*i18n*/ {
    id: 'modes.dailyPractice',
    message: 'The daily board of {date}. You have had your first try, so this is practice.',
  },
);
export const dailyCost = define(
  /*i18n*/ {
    id: 'modes.dailyCost',
    message: 'This uses up your first try at the daily board, which is the one that counts.',
  },
);
export const dailyNoBot = define(
  /*i18n*/ {
    id: 'modes.dailyNoBot',
    message: 'Bots stay out of your first try at the daily board.',
  },
);

// A challenge.
export const challengeTitle = define<{ board: Value }>(
  /*i18n*/ { id: 'modes.challengeTitle', message: 'Challenge, {board}' },
);
export const challenge = define<{ time: Value; clicks: Value }>(
  /*i18n*/ { id: 'modes.challenge', message: 'The challenge: beat {time} and {clicks}.' },
);
export const challengeSeen = define(
  /*i18n*/ {
    id: 'modes.challengeSeen',
    message: 'You have played this board before, so this try counts as assisted.',
  },
);
export const challengeCost = define(
  /*i18n*/ { id: 'modes.challengeCost', message: 'This gives up the challenge.' },
);
export const challengeStands = define<{ time: Value; clicks: Value }>(
  /*i18n*/ { id: 'modes.challengeStands', message: 'The challenge of {time} and {clicks} stands.' },
);
export const challengeHelped = define<{ time: Value; clicks: Value }>(
  /*i18n*/ {
    id: 'modes.challengeHelped',
    message: 'The challenge of {time} and {clicks} stands, since you had help.',
  },
);
export const challengeBeaten = define<{ time: Value; clicks: Value }>(
  /*i18n*/ {
    id: 'modes.challengeBeaten',
    message: 'You beat the challenge of {time} and {clicks}.',
  },
);
export const challengeMatched = define<{ time: Value; clicks: Value }>(
  /*i18n*/ {
    id: 'modes.challengeMatched',
    message: 'You matched the challenge of {time} and {clicks}.',
  },
);
export const challengeTimeBeaten = define<{ time: Value; clicks: Value }>(
  /*i18n*/ {
    id: 'modes.challengeTimeBeaten',
    message: 'You beat the challenge’s time of {time}, but not its {clicks}.',
  },
);
export const challengeClicksBeaten = define<{ clicks: Value; time: Value }>(
  /*i18n*/ {
    id: 'modes.challengeClicksBeaten',
    message: 'You beat the challenge’s {clicks}, but not its time of {time}.',
  },
);

// A duel.
export const duelPlayers = define(
  /*i18n*/ { id: 'modes.duelPlayers', message: 'A duel needs two players with different names.' },
);
export const duelRounds = define<{ most: Value; rounds: Value }>(
  /*i18n*/ { id: 'modes.duelRounds', message: 'A duel has from 1 to {most} rounds, not {rounds}.' },
);
export const duelTitle = define<{ player: Value; board: Value }>(
  /*i18n*/ { id: 'modes.duelTitle', message: '{player}, {board}' },
);
export const duelIsBack = define(
  /*i18n*/ { id: 'modes.duelIsBack', message: 'Your unfinished duel is back, paused.' },
);
export const duelTurn = define<{ player: Value }>(
  /*i18n*/ { id: 'modes.duelTurn', message: '{player}, it is your turn.' },
);
export const duelTurnOfRound = define<{ round: Value; rounds: Value; player: Value }>(
  /*i18n*/ {
    id: 'modes.duelTurnOfRound',
    message: 'Round {round} of {rounds}. {player}, it is your turn.',
  },
);
export const duelToBeat = define<{ result: Value }>(
  /*i18n*/ { id: 'modes.duelToBeat', message: 'To beat: {result}.' },
);
export const duelNoHelp = define(
  /*i18n*/ { id: 'modes.duelNoHelp', message: 'A duel has no undo, retry, hints or odds.' },
);
export const duelNoBot = define(
  /*i18n*/ { id: 'modes.duelNoBot', message: 'Bots stay out of duels.' },
);
export const duelWait = define(
  /*i18n*/ { id: 'modes.duelWait', message: 'That has to wait until the duel is over.' },
);
export const duelFinishTurn = define(
  /*i18n*/ {
    id: 'modes.duelFinishTurn',
    message: 'Finish this turn first. Picking a level ends the duel.',
  },
);
export const duelCost = define(/*i18n*/ { id: 'modes.duelCost', message: 'This ends the duel.' });
export const duelRound = define<{ round: Value }>(
  /*i18n*/ { id: 'modes.duelRound', message: 'Round {round}' },
);
export const duelWon = define<{ time: Value; clicks: Value }>(
  /*i18n*/ { id: 'modes.duelWon', message: 'won, {time}, {clicks}' },
);
export const duelLost = define<{ percent: Value }>(
  /*i18n*/ { id: 'modes.duelLost', message: 'lost, {percent}% cleared' },
);
export const duelWinner = define<{ player: Value }>(
  /*i18n*/ { id: 'modes.duelWinner', message: '{player} wins' },
);
export const duelDraw = define(/*i18n*/ { id: 'modes.duelDraw', message: 'Draw' });
export const duelNextTurn = define(/*i18n*/ { id: 'modes.duelNextTurn', message: 'Next turn' });
export const duelRematch = define(/*i18n*/ { id: 'modes.duelRematch', message: 'Rematch' });
export const duelRematchPrompt = define(
  /*i18n*/ {
    id: 'modes.duelRematchPrompt',
    message: 'Press y for a rematch, or any other key to leave.',
  },
);
export const duelLeave = define(/*i18n*/ { id: 'modes.duelLeave', message: 'Leave the duel' });

// Watching a bot.
export const watchTitle = define<{ name: Value; board: Value }>(
  /*i18n*/ { id: 'modes.watchTitle', message: 'Watching {name}, {board}' },
);
export const dailyAlready = define(
  /*i18n*/ { id: 'modes.dailyAlready', message: 'This is today’s daily board.' },
);
