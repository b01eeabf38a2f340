import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/online';
import * as raceText from '@minesweeper/messages/race';
import {
  MAX_LEADERBOARD_PAGE,
  MEASURES,
  PERIODS,
  RANKED_LEVELS,
  type Leaderboard,
  type Measure,
  type Period,
  type Ratings,
} from '@minesweeper/protocol';
import { dayTitle, timeText } from '@minesweeper/scores';
import type { OnlineServer } from './online-server.ts';

export const LEADERBOARD_TABLES = [...RANKED_LEVELS, 'ratings'] as const;

const DAY_MS = 86_400_000;

/** Which page of which table. The daily board has a table for each day, and so its own periods. */
export interface LeaderboardChoice {
  readonly table: (typeof LEADERBOARD_TABLES)[number];
  readonly by: Measure;
  readonly period: Period | 'yesterday';
  readonly who: 'people' | 'bots';
  readonly page: number;
}

export const FIRST_LEADERBOARD: LeaderboardChoice = {
  table: 'beginner',
  by: 'time',
  period: 'all',
  who: 'people',
  page: 1,
};

/** One of the switches above a table. Each option holds the choice that picking it leads to. */
export interface LeaderboardSwitch {
  readonly label: Message;
  readonly options: readonly { label: Message; isOn: boolean; choice: LeaderboardChoice }[];
}

export interface LeaderboardPage {
  readonly head: readonly Message[];
  /** `game` is the id of the replay, where there is one. */
  readonly rows: readonly { cells: readonly Message[]; name: string; game?: string }[];
  readonly earlier?: LeaderboardChoice;
  readonly later?: LeaderboardChoice;
}

function periodsOf({ table }: LeaderboardChoice): readonly LeaderboardChoice['period'][] {
  return table === 'daily' ? ['today', 'yesterday'] : PERIODS;
}

function periodOf(choice: LeaderboardChoice): LeaderboardChoice['period'] {
  return periodsOf(choice).includes(choice.period) ? choice.period : 'today';
}

export function leaderboardSwitches(choice: LeaderboardChoice): LeaderboardSwitch[] {
  const current = { ...choice, period: periodOf(choice) };
  const switchOf = <K extends keyof LeaderboardChoice>(
    key: K,
    label: Message,
    values: readonly LeaderboardChoice[K][],
    name: (value: LeaderboardChoice[K]) => Message,
  ): LeaderboardSwitch => ({
    label,
    options: values.map((value) => ({
      label: name(value),
      isOn: current[key] === value,
      choice: { ...choice, [key]: value, page: 1 },
    })),
  });
  const ofGames = [
    switchOf('by', text.orderedBy(), MEASURES, (measure) => text.measure({ measure })),
    switchOf('period', text.period(), periodsOf(choice), (period) => text.periodName({ period })),
  ];
  return [
    switchOf('table', text.table(), LEADERBOARD_TABLES, (level) => text.level({ level })),
    ...(choice.table === 'ratings' ? [] : ofGames),
    switchOf('who', text.who(), ['people', 'bots'], (who) => text.whoName({ who })),
  ];
}

/** The server's own answer, for programs. */
export function fetchLeaderboard(
  { api }: OnlineServer,
  choice: LeaderboardChoice,
): Promise<Leaderboard | Ratings> {
  const { table: level, by, who, page } = choice;
  const query = { bots: who === 'bots', page };
  if (level === 'ratings') return api.ratings(query);
  const period = periodOf(choice);
  const day = new Date(Date.now() - DAY_MS).toISOString().slice(0, 10);
  return api.leaderboard({
    ...query,
    level,
    by,
    ...(period === 'yesterday' ? { day } : { period }),
  });
}

export async function leaderboardPage(
  server: OnlineServer,
  choice: LeaderboardChoice,
): Promise<LeaderboardPage> {
  const { entries, more } = await fetchLeaderboard(server, choice);
  const { table, page } = choice;
  const plain = (value: string | number): Message => verbatim(String(value));
  const figures =
    table === 'ratings'
      ? [raceText.rating(), text.races()]
      : [...MEASURES.map((measure) => text.measure({ measure })), text.date()];
  const hasReplays = table !== 'daily' || periodOf(choice) === 'yesterday';
  return {
    head: [raceText.place(), raceText.player(), ...figures],
    rows: entries.map((entry) => {
      const { place, name } = entry;
      const cells = [plain(place), plain(name)];
      if ('rating' in entry)
        return { name, cells: [...cells, plain(entry.rating), plain(entry.races)] };
      cells.push(timeText(entry.timeMs), plain(entry.clicks), dayTitle(entry.date));
      return { name, cells, game: hasReplays ? entry.game : undefined };
    }),
    earlier: page > 1 ? { ...choice, page: page - 1 } : undefined,
    later: more && page < MAX_LEADERBOARD_PAGE ? { ...choice, page: page + 1 } : undefined,
  };
}
