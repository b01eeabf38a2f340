import type { Message } from '@minesweeper/messages';
import { duelRematch } from '@minesweeper/messages/modes';
import * as text from '@minesweeper/messages/race';
import {
  BOT_PACES,
  MAX_SEATS,
  MIN_SEATS,
  type BotPace,
  type RaceView,
} from '@minesweeper/protocol';
import type { RemoteRace } from '@minesweeper/protocol/client';
import type { Choice } from '../mode.ts';
import { leaveChoice } from './fair-play.ts';
import { nameOf } from './race-sheet.ts';

const BOT_KEYS: Record<BotPace, string> = { slow: 'w', steady: 'e', fast: 't' };

/** As many as a terminal's row of keys has room for. */
const GAMES_A_PAGE = 4;

function choice(id: string, label: Message, rest: Partial<Choice> = {}): Choice {
  return { id, label, action: { type: 'choose', id }, ...rest };
}

/** The games that can be reviewed, best player first, each with the word that picks it. */
export function gamesToReview({
  standings,
  settings,
}: RaceView): { id: string; game: string; label: Message }[] {
  const games = standings
    .filter(({ name }) => name)
    .flatMap((player) =>
      player.rounds.map(({ game, round }) => ({ name: nameOf(player), game, round })),
    );
  return games.map(({ name, game, round }, index) => ({
    id: `game${index + 1}`,
    game,
    label: settings.rounds > 1 ? text.reviewOfRound({ name, round }) : name,
  }));
}

interface Situation {
  /** The board on the screen takes moves. */
  readonly isPlaying: boolean;
  /** Set while the player picks a game to review: which page of them shows, from 0. */
  readonly gamesPage: number | undefined;
}

export function raceChoices(race: RemoteRace, { isPlaying, gamesPage }: Situation): Choice[] {
  const { view, seat, isHost } = race;
  const leave = leaveChoice();
  if (race.failure) return [leave];
  if (view.state === 'running') return isPlaying ? [] : [leave];
  if (view.state === 'waiting') {
    const seated = view.standings.length;
    const start = choice('start', text.start(), { primary: true });
    const bots = BOT_PACES.map((pace) =>
      choice(pace, text.addBot({ pace }), { key: BOT_KEYS[pace] }),
    );
    return [
      ...(isHost && seated >= MIN_SEATS ? [start] : []),
      ...(isHost && seated < MAX_SEATS ? bots : []),
      leave,
    ];
  }
  if (gamesPage !== undefined) return gameChoices(view, gamesPage);
  const rematch = choice('rematch', duelRematch(), { key: 'y', action: { type: 'new' } });
  return [
    ...(seat !== undefined || view.rematch ? [rematch] : []),
    choice('games', text.showGames(), { key: 'w' }),
    leave,
  ];
}

function gameChoices(view: RaceView, page: number): Choice[] {
  const games = gamesToReview(view);
  const pages = Math.ceil(games.length / GAMES_A_PAGE);
  const first = (page % pages) * GAMES_A_PAGE;
  const shown = games.slice(first, first + GAMES_A_PAGE);
  return [
    ...shown.map(({ id, label }, index) => choice(id, label, { key: String(index + 1) })),
    ...(pages > 1 ? [choice('more', text.moreGames(), { key: 'w' })] : []),
    choice('back', text.hideGames(), { key: 'x' }),
  ];
}
