import { define, type Value } from '../message.ts';

export {
  board,
  codeOrLink,
  date,
  period,
  players as who,
  rounds,
  thePage,
  yourName as name,
} from './labels.ts';

// The screens that lead to races, ranked games and leaderboards.
export const serverOrLink = define(
  /*i18n*/ { id: 'online.serverOrLink', message: 'Server or link' },
);
export const joinKey = define(/*i18n*/ { id: 'online.joinKey', message: 'Join key' });
export const nameNeeded = define(
  /*i18n*/ { id: 'online.nameNeeded', message: 'Type the name that the others will see.' },
);
export const join = define(/*i18n*/ { id: 'online.join', message: 'Join' });
/** A button that follows a race as a spectator. */
export const watch = define(/*i18n*/ { id: 'online.watch', message: 'Watch' });
export const backToRace = define<{ code: string }>(
  /*i18n*/ { id: 'online.backToRace', message: 'Back to race {code}' },
);
export const newRace = define(/*i18n*/ { id: 'online.newRace', message: 'New race' });
export const openRace = define(/*i18n*/ { id: 'online.openRace', message: 'Open the race' });
/** The label of a choice of when the race starts: "when I say", "with 4 players". */
export const seats = define(/*i18n*/ { id: 'online.seats', message: 'Starts' });
export const whenHostSays = define(/*i18n*/ { id: 'online.whenHostSays', message: 'when I say' });
export const whenSeated = define<{ count: number }>(
  /*i18n*/ { id: 'online.whenSeated', message: '{count, plural, other {with {count} players}}' },
);
export const ranked = define(/*i18n*/ { id: 'online.ranked', message: 'Ranked game' });
export const level = define<{ level: string }>(
  /*i18n*/ {
    id: 'online.level',
    message:
      '{level, select, beginner {Beginner} intermediate {Intermediate} expert {Expert} daily {Daily board} other {Race ratings}}',
  },
);
export const connecting = define(/*i18n*/ { id: 'online.connecting', message: 'Connecting…' });

// Leaderboards.
/** The label of a choice of leaderboard. */
export const table = define(/*i18n*/ { id: 'online.table', message: 'Table' });
/** The label of a choice of order: by time or by clicks. */
export const orderedBy = define(/*i18n*/ { id: 'online.orderedBy', message: 'By' });
export const measure = define<{ measure: string }>(
  /*i18n*/ { id: 'online.measure', message: '{measure, select, time {Time} other {Clicks}}' },
);
export const periodName = define<{ period: string }>(
  /*i18n*/ {
    id: 'online.periodName',
    message:
      '{period, select, today {Today} yesterday {Yesterday} month {This month} other {All time}}',
  },
);
export const whoName = define<{ who: string }>(
  /*i18n*/ { id: 'online.whoName', message: '{who, select, bots {Bots} other {People}}' },
);
export const races = define(/*i18n*/ { id: 'online.races', message: 'Races' });
export const nobodyYet = define(
  /*i18n*/ { id: 'online.nobodyYet', message: 'Nobody is here yet.' },
);
export const earlierPage = define(/*i18n*/ { id: 'online.earlierPage', message: 'Previous' });
export const laterPage = define(/*i18n*/ { id: 'online.laterPage', message: 'Next' });
export const replayOf = define<{ name: string }>(
  /*i18n*/ { id: 'online.replayOf', message: 'Replay the game of {name}' },
);

// A player's own account.
export const haveCode = define(
  /*i18n*/ { id: 'online.haveCode', message: 'Code from another device' },
);
export const useCode = define(/*i18n*/ { id: 'online.useCode', message: 'Use the code' });
export const signedIn = define<{ name: string }>(
  /*i18n*/ { id: 'online.signedIn', message: 'This device now plays as {name}.' },
);
export const getTransferCode = define(
  /*i18n*/ { id: 'online.getTransferCode', message: 'Play on another device' },
);
export const transferCode = define<{ code: string; minutes: number }>(
  /*i18n*/ {
    id: 'online.transferCode',
    message:
      '{minutes, plural, other {Enter {code} on the other device within {minutes} minutes. It works once.}}',
  },
);
export const getRecoveryCode = define(
  /*i18n*/ { id: 'online.getRecoveryCode', message: 'Get a recovery code' },
);
export const recoveryCode = define<{ code: string }>(
  /*i18n*/ {
    id: 'online.recoveryCode',
    message:
      'Keep {code} somewhere safe. It gives you this player back on any device, also if the server’s address changes. It replaces any earlier recovery code.',
  },
);
export const download = define(/*i18n*/ { id: 'online.download', message: 'Download my games' });
export const fetchGames = define(
  /*i18n*/ { id: 'online.fetchGames', message: 'Add my games to this history' },
);
export const deleteMe = define(/*i18n*/ { id: 'online.deleteMe', message: 'Delete my player' });
export const deleteQuestion = define<{ name: string }>(
  /*i18n*/ {
    id: 'online.deleteQuestion',
    message:
      'Delete {name} from this server, with every game, place and rating? This cannot be undone.',
  },
);
export const deleted = define<{ name: string }>(
  /*i18n*/ { id: 'online.deleted', message: '{name} has been deleted from the server.' },
);
export const noAccount = define<{ name: string }>(
  /*i18n*/ {
    id: 'online.noAccount',
    message: 'This device has no player "{name}" on that server. Play a game first, or use a code.',
  },
);

// The `race` command.
export const about = define(
  /*i18n*/ { id: 'online.about', message: 'a live race or a ranked game on a server' },
);
export const linkArgument = define(
  /*i18n*/ {
    id: 'online.linkArgument',
    message: 'the race’s link, or its code together with --server',
  },
);
export const serverOption = define(
  /*i18n*/ { id: 'online.serverOption', message: 'the server’s address' },
);
export const newOption = define(
  /*i18n*/ {
    id: 'online.newOption',
    message: 'open a race, print its link and take the first seat',
  },
);
export const seatsOption = define(
  /*i18n*/ {
    id: 'online.seatsOption',
    message: 'start by itself when this many players have joined',
  },
);
export const theSeats = define(/*i18n*/ { id: 'online.theSeats', message: 'The number of seats' });
export const roundsOption = define(
  /*i18n*/ { id: 'online.roundsOption', message: 'how many boards the race has' },
);
export const nameOption = define(
  /*i18n*/ { id: 'online.nameOption', message: 'the name that others see' },
);
export const botOption = define(
  /*i18n*/ { id: 'online.botOption', message: 'let a bot play: anything that "arena --bot" takes' },
);
export const watchOption = define(
  /*i18n*/ { id: 'online.watchOption', message: 'follow the race without a seat' },
);
export const rankedOption = define(
  /*i18n*/ { id: 'online.rankedOption', message: 'play a game for the leaderboards' },
);
export const joinKeyOption = define(
  /*i18n*/ { id: 'online.joinKeyOption', message: 'the key that the server asks new players for' },
);
export const tuiRaceOption = define(
  /*i18n*/ { id: 'online.tuiRaceOption', message: 'join the race at this link' },
);
export const aboutLeaderboard = define(
  /*i18n*/ { id: 'online.aboutLeaderboard', message: 'print a leaderboard' },
);
export const tableArgument = define(
  /*i18n*/ { id: 'online.tableArgument', message: 'a level, daily, or ratings' },
);
export const byOption = define(/*i18n*/ { id: 'online.byOption', message: 'order by this' });
export const periodOption = define(
  /*i18n*/ { id: 'online.periodOption', message: 'only wins of this period' },
);
export const botsOption = define(
  /*i18n*/ { id: 'online.botsOption', message: 'the table of bots' },
);
export const pageOption = define(/*i18n*/ { id: 'online.pageOption', message: 'which page' });
export const aboutPlayer = define(
  /*i18n*/ { id: 'online.aboutPlayer', message: 'move, save or delete your player on a server' },
);
export const transferOption = define(
  /*i18n*/ { id: 'online.transferOption', message: 'print a short-lived code for another device' },
);
export const recoveryOption = define(
  /*i18n*/ { id: 'online.recoveryOption', message: 'print a lasting code, to keep' },
);
export const redeemOption = define(
  /*i18n*/ {
    id: 'online.redeemOption',
    message: 'play here as the player that this code belongs to',
  },
);
export const historyOption = define(
  /*i18n*/ { id: 'online.historyOption', message: 'print your games as a history file' },
);
export const deleteOption = define(
  /*i18n*/ {
    id: 'online.deleteOption',
    message: 'delete your player and your games from the server',
  },
);
export const whatToDo = define(
  /*i18n*/ {
    id: 'online.whatToDo',
    message: 'Give a race’s link, or --server with --new or --ranked.',
  },
);
export const whichPlayerAction = define(
  /*i18n*/ {
    id: 'online.whichPlayerAction',
    message: 'Give one of --transfer, --recovery, --redeem, --history and --delete.',
  },
);
export const needsServer = define(
  /*i18n*/ { id: 'online.needsServer', message: 'Say which server with --server.' },
);
export const serverDeals = define<{ option: string }>(
  /*i18n*/ {
    id: 'online.serverDeals',
    message:
      'The server deals a race’s boards: no-guess, with the usual rules. {option} does not apply.',
  },
);
export const onlyForNew = define<{ option: string }>(
  /*i18n*/ { id: 'online.onlyForNew', message: '{option} applies only together with --new.' },
);
export const botNeedsSeats = define(
  /*i18n*/ {
    id: 'online.botNeedsSeats',
    message: 'A bot cannot say when to start, so --new with --bot needs --seats.',
  },
);
export const noSeat = define(
  /*i18n*/ {
    id: 'online.noSeat',
    message: 'The race is full or has started, so there is no seat left. Add --watch to follow it.',
  },
);
export const botFailed = define<{ name: string; reason: Value }>(
  /*i18n*/ { id: 'online.botFailed', message: 'The bot {name} failed: {reason}' },
);
export const botResult = define<{ name: string; state: string; time: Value; game: string }>(
  /*i18n*/ {
    id: 'online.botResult',
    message:
      '{state, select, won {{name} won game {game} in {time}.} other {{name} lost game {game} after {time}.}}',
  },
);
export const playingAs = define<{ name: string; server: string }>(
  /*i18n*/ { id: 'online.playingAs', message: '{name} at {server}' },
);
export const howToHost = define(
  /*i18n*/ {
    id: 'online.howToHost',
    message: 'Anyone can start a server with "minesweeper serve".',
  },
);
export const gamesCopied = define<{ count: number }>(
  /*i18n*/ {
    id: 'online.gamesCopied',
    message:
      '{count, plural, =0 {This history has all of your games already.} one {Added # game to this history.} other {Added # games to this history.}}',
  },
);
export const otherServer = define<{ server: string }>(
  /*i18n*/ {
    id: 'online.otherServer',
    message: 'That race is on another server, {server}. Open the link by itself.',
  },
);
export const seatedAre = define<{ names: Value }>(
  /*i18n*/ { id: 'online.seatedAre', message: 'In this race: {names}.' },
);
