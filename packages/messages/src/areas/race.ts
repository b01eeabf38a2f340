import { define, type Value } from '../message.ts';

export {
  back as hideGames,
  leave,
  more as moreGames,
  place,
  rating,
  result,
  start,
} from './labels.ts';

// A race, from its lobby to its standings.
export const title = define<{ code: string; board: Value }>(
  /*i18n*/ { id: 'race.title', message: 'Race {code}: {board}' },
);
export const titleOfRound = define<{ code: string; round: number; rounds: number; board: Value }>(
  /*i18n*/ { id: 'race.titleOfRound', message: 'Race {code}, round {round} of {rounds}: {board}' },
);
export const invite = define(
  /*i18n*/ { id: 'race.invite', message: 'Send this link to the others.' },
);
export const waitingForSeats = define<{ count: number }>(
  /*i18n*/ {
    id: 'race.waitingForSeats',
    message:
      '{count, plural, one {The race starts when one more player joins.} other {The race starts when {count} more players join.}}',
  },
);
export const startWhenReady = define(
  /*i18n*/ { id: 'race.startWhenReady', message: 'Start the race when everyone is here.' },
);
export const waitingForHost = define<{ name: Value }>(
  /*i18n*/ { id: 'race.waitingForHost', message: '{name} will start the race.' },
);
export const waitingForPlayers = define(
  /*i18n*/ { id: 'race.waitingForPlayers', message: 'Waiting for players.' },
);
export const countdown = define<{ seconds: number }>(
  /*i18n*/ { id: 'race.countdown', message: 'The race starts in {seconds}…' },
);
export const countdownOfRound = define<{ round: number; seconds: number }>(
  /*i18n*/ { id: 'race.countdownOfRound', message: 'Round {round} starts in {seconds}…' },
);
export const go = define(
  /*i18n*/ { id: 'race.go', message: 'Everyone has this board, and it needs no guess.' },
);
export const task = define(/*i18n*/ { id: 'race.task', message: 'Clear the board first!' });
export const underWay = define(/*i18n*/ { id: 'race.underWay', message: 'The race is on.' });
export const timeLeft = define<{ seconds: number }>(
  /*i18n*/ {
    id: 'race.timeLeft',
    message:
      '{seconds, plural, one {The round ends in {seconds} second.} other {The round ends in {seconds} seconds.}}',
  },
);
export const waitingForOthers = define(
  /*i18n*/ { id: 'race.waitingForOthers', message: 'Waiting for the others to finish.' },
);
export const watching = define(/*i18n*/ { id: 'race.watching', message: 'You are watching.' });
export const youWin = define(/*i18n*/ { id: 'race.youWin', message: 'You win the race!' });
export const winner = define<{ name: Value }>(
  /*i18n*/ { id: 'race.winner', message: '{name} wins the race.' },
);
export const draw = define<{ names: Value }>(
  /*i18n*/ { id: 'race.draw', message: '{names} share first place.' },
);
export const rematchIsOpen = define(
  /*i18n*/ { id: 'race.rematchIsOpen', message: 'A rematch is waiting for you.' },
);
export const youCleared = define<{ time: Value; clicks: Value }>(
  /*i18n*/ { id: 'race.youCleared', message: 'You cleared the board in {time}, with {clicks}.' },
);
export const stopped = define(
  /*i18n*/ { id: 'race.stopped', message: 'The game was stopped before you finished.' },
);
export const reconnecting = define(
  /*i18n*/ {
    id: 'race.reconnecting',
    message: 'Reconnecting to the server…',
  },
);

// The table of players.
export const player = define(/*i18n*/ { id: 'race.player', message: 'Player' });
export const points = define(/*i18n*/ { id: 'race.points', message: 'Points' });
export const deletedPlayer = define(
  /*i18n*/ { id: 'race.deletedPlayer', message: 'Deleted player' },
);
export const builtInBot = define<{ pace: string }>(
  /*i18n*/ {
    id: 'race.builtInBot',
    message: '{pace, select, slow {Slow bot} fast {Fast bot} other {Steady bot}}',
  },
);
/** Short notes beside a player's name in a race. `other` is a player who has left. */
export const note = define<{ note: string }>(
  /*i18n*/ {
    id: 'race.note',
    message: '{note, select, you {you} host {host} bot {bot} away {away} other {left}}',
  },
);
export const progress = define<{ percent: number }>(
  /*i18n*/ { id: 'race.progress', message: '{percent}%' },
);
export const stoppedAt = define<{ percent: number }>(
  /*i18n*/ { id: 'race.stoppedAt', message: 'stopped at {percent}%' },
);

/** A player hit a mine after clearing this much of the board. */
export const mineAt = define<{ percent: number }>(
  /*i18n*/ { id: 'race.mineAt', message: 'mine at {percent}%' },
);
export const newRating = define<{ rating: number; change: string }>(
  /*i18n*/ { id: 'race.newRating', message: 'Your rating is now {rating} ({change}).' },
);

// Choices, and why something cannot be done.
export const addBot = define<{ pace: string }>(
  /*i18n*/ {
    id: 'race.addBot',
    message: '{pace, select, slow {Add a slow bot} fast {Add a fast bot} other {Add a steady bot}}',
  },
);
export const showGames = define(/*i18n*/ { id: 'race.showGames', message: 'Review a game' });
export const whoseGame = define(/*i18n*/ { id: 'race.whoseGame', message: 'Whose game?' });
export const reviewOfRound = define<{ name: Value; round: number }>(
  /*i18n*/ { id: 'race.reviewOfRound', message: '{name}, round {round}' },
);
export const cost = define(
  /*i18n*/ { id: 'race.cost', message: 'This gives up your seat in the race.' },
);
export const alreadyHere = define(
  /*i18n*/ { id: 'race.alreadyHere', message: 'You are there already.' },
);
export const noHelp = define(
  /*i18n*/ { id: 'race.noHelp', message: 'Games on a server have no pause, undo, hints or bot.' },
);
export const notUntilOver = define(
  /*i18n*/ { id: 'race.notUntilOver', message: 'That has to wait until the race is over.' },
);
export const minesLater = define(
  /*i18n*/ {
    id: 'race.minesLater',
    message: 'The mines stay hidden until nobody can gain by seeing them.',
  },
);
export const noRematchYet = define(
  /*i18n*/ { id: 'race.noRematchYet', message: 'The players have not asked for a rematch.' },
);

// Ranked games.
export const rankedTitle = define<{ board: Value }>(
  /*i18n*/ { id: 'race.rankedTitle', message: 'Ranked: {board}' },
);
export const dailyTitle = define(
  /*i18n*/ { id: 'race.dailyTitle', message: 'The server’s daily board' },
);
export const rankedNote = define(
  /*i18n*/ {
    id: 'race.rankedNote',
    message: 'The server deals and times this game. There is no pause, undo or hint.',
  },
);
export const rankedIsBack = define(
  /*i18n*/ {
    id: 'race.rankedIsBack',
    message: 'This game was still under way, and its clock has run on.',
  },
);
export const rankedCost = define(
  /*i18n*/ { id: 'race.rankedCost', message: 'This gives up your ranked game.' },
);
export const dailyCost = define(
  /*i18n*/ {
    id: 'race.dailyCost',
    message: 'The clock of the daily board runs on while you are away.',
  },
);
export const playAgain = define(/*i18n*/ { id: 'race.playAgain', message: 'Another ranked game' });
export const placeToday = define<{ place: number }>(
  /*i18n*/ { id: 'race.placeToday', message: 'That is place {place} on today’s leaderboard.' },
);
