// A race in words: what stands beside the board in each of its phases.
import { joined, listOf, verbatim, type Message } from '@minesweeper/messages';
import { raceFull } from '@minesweeper/messages/online-errors';
import * as text from '@minesweeper/messages/race';
import {
  MAX_SEATS,
  type RaceStanding,
  type RaceView,
  type RoundResult,
} from '@minesweeper/protocol';
import type { RemoteRace } from '@minesweeper/protocol/client';
import { timeText } from '@minesweeper/scores';
import type { Sheet, SheetTable } from '../mode.ts';

const BLANK = verbatim('');

export function nameOf({ name, pace }: RaceStanding): Message {
  if (!pace) return name ? verbatim(name) : text.deletedPlayer();
  // The server numbers the second bot of one pace.
  const number = /\d+$/.exec(name);
  return number ? joined([text.builtInBot({ pace }), number[0]]) : text.builtInBot({ pace });
}

export function raceSheet(race: RemoteRace, link: string): Sheet {
  const { view, seat } = race;
  const table = standingsTable(view, seat);
  const lines = seat === undefined ? [text.watching()] : [];
  if (view.state === 'over') {
    const { rating, ratingChange = 0 } = race.me ?? {};
    const change = `${ratingChange < 0 ? '' : '+'}${ratingChange}`;
    if (rating !== undefined) lines.push(text.newRating({ rating, change }));
    if (view.rematch) lines.push(text.rematchIsOpen());
    return { headline: verdictOf(view, seat), lines, table };
  }
  const seats = view.standings.map(({ seat, presence, rounds }) =>
    [seat, presence, rounds.at(-1)?.state].join(),
  );
  const stage = [view.round, race.startsInMs > 0, ...seats.sort()].join(' ');
  if (view.state === 'running') return { headline: runningHeadline(race), lines, table, stage };
  return {
    headline: lobbyHeadline(race),
    lines: [...lines, view.standings.length < MAX_SEATS ? text.invite() : raceFull()],
    table,
    copy: link,
    stage,
  };
}

function lobbyHeadline({ view, isHost }: RemoteRace): Message {
  const { settings, standings } = view;
  const host = standings.find(({ seat }) => seat === view.host);
  if (settings.seats) return text.waitingForSeats({ count: settings.seats - standings.length });
  if (!host || standings.length < 2) return text.waitingForPlayers();
  return isHost ? text.startWhenReady() : text.waitingForHost({ name: nameOf(host) });
}

function runningHeadline({ view, startsInMs, endsInMs, myRound }: RemoteRace): Message {
  if (startsInMs > 0) {
    const seconds = Math.ceil(startsInMs / 1000);
    return view.round > 1
      ? text.countdownOfRound({ round: view.round, seconds })
      : text.countdown({ seconds });
  }
  if (endsInMs !== undefined) return text.timeLeft({ seconds: Math.ceil(endsInMs / 1000) });
  // There is always a headline, so that the time limit does not push the board aside when it comes.
  if (!myRound) return text.underWay();
  return myRound.state === 'playing' ? text.task() : text.waitingForOthers();
}

export function verdictOf({ standings }: RaceView, mySeat?: number): Message {
  const first = standings.filter(({ place }) => place === 1);
  if (first.length !== 1) return text.draw({ names: listOf(first.map(nameOf)) });
  return first[0].seat === mySeat ? text.youWin() : text.winner({ name: nameOf(first[0]) });
}

/** During a round the rows keep the order of the seats, so that a glance finds each player again. */
export function standingsTable(view: RaceView, mySeat?: number): SheetTable {
  const { state, settings } = view;
  const isOver = state === 'over';
  const isBetweenRounds = view.round > 1 && view.startsInMs !== undefined;
  const players =
    isOver || isBetweenRounds ? view.standings : view.standings.toSorted((a, b) => a.seat - b.seat);
  const shownRound = view.round - Number(isBetweenRounds);
  const columns: [shown: boolean, head: Message, cell: (player: RaceStanding) => Message][] = [
    [isOver, BLANK, ({ place }) => verbatim(String(place))],
    [true, text.player(), nameOf],
    [true, BLANK, (player) => notesOn(player, view, mySeat)],
    [
      state !== 'waiting',
      text.result(),
      ({ rounds }) => describe(rounds.find(({ round }) => round === shownRound)),
    ],
    [
      settings.rounds > 1 && (isOver || isBetweenRounds),
      text.points(),
      ({ points }) => verbatim(String(points)),
    ],
  ];
  const shown = columns.filter(([isShown]) => isShown);
  return {
    head: shown.map(([, head]) => head),
    rows: players.map((player) =>
      shown.map(([, , cell]) => ({
        text: cell(player),
        strong: isOver && player.place === 1 && cell === nameOf,
      })),
    ),
  };
}

/** These stand in a column of their own, where no name can imitate them. */
function notesOn(player: RaceStanding, { state, host }: RaceView, mySeat?: number): Message {
  const notes = {
    you: player.seat === mySeat,
    host: state === 'waiting' && player.seat === host,
    bot: player.bot && !player.pace,
    away: state !== 'over' && player.presence === 'away',
    left: player.presence === 'left',
  };
  const applying = Object.entries(notes).filter(([, applies]) => applies);
  return joined(
    applying.map(([note]) => text.note({ note })),
    'comma',
  );
}

function describe(result: RoundResult | undefined): Message {
  if (!result) return BLANK;
  if (result.state === 'playing')
    return text.progress({ percent: Math.round(100 * result.cleared) });
  const percent = Math.floor(100 * result.cleared);
  if (result.state === 'won') return timeText(result.timeMs);
  return result.state === 'stopped' ? text.stoppedAt({ percent }) : text.mineAt({ percent });
}
