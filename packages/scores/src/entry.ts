import {
  figuresOf,
  isOneClickBoard,
  specOf,
  type BoardSpec,
  type GameRecord,
  type Origin,
  type Outcome,
  type Rules,
} from '@minesweeper/core';
import { unnamed } from '@minesweeper/messages/labels';

/** The numbers that games can be sorted by, under their names in JSON. */
export const FIGURES = [
  'timeMs',
  'bbbv',
  'solvedBbbv',
  'bbbvPerSecond',
  'efficiency',
  'clicks',
  'left',
  'right',
  'double',
  'openings',
  'islands',
  'zini',
  'effectiveClicks',
  'correctness',
  'throughput',
  'estimatedMs',
  'rqp',
  'qg',
  'stnb',
  'path',
] as const;
export type Figure = (typeof FIGURES)[number];

/** A figure is null where it is undefined, as the path of a game played by keyboard is. */
type EntryFigures = Readonly<Record<Figure, number | null>>;

/** All that the scores need of one game: a few hundred bytes, where its record has thousands. */
export interface Entry extends EntryFigures {
  readonly id: string;
  /** The date in milliseconds, to sort by. One with no zone, as in many replays, is local time. */
  readonly at: number;
  readonly date?: string;
  /** Empty for a game that was played under no name. */
  readonly player: string;
  readonly spec: BoardSpec;
  readonly rules: Rules;
  readonly origin: Origin;
  /** In the history, 'unfinished' means given up. */
  readonly outcome: Outcome;
  readonly timeMs: number;
  readonly clicks: number;
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly bbbvPerSecond: number;
  readonly efficiency: number;
  readonly noFlag: boolean;
  readonly assisted: boolean;
  readonly daily?: string;
  /** It reopened a finished game, so it counts in no statistic. */
  readonly reopened?: true;
}

const MAX_NAME_LENGTH = 60;

/** The name that a history is kept under, which is the same however its accents were typed. */
export function playerName(typed: string | undefined): string {
  // A database would cut the name at a zero byte, and cannot hold half of a surrogate pair.
  const name = (typed ?? '')
    .replace(/[\0\p{Cs}]/gu, '\ufffd')
    .normalize()
    .trim();
  // Tables show the player with no name as `Player`, so the two could never be told apart.
  if (name === unnamed().message) return '';
  return [...name.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join('').trim();
}

export function entryOf(record: GameRecord): Entry {
  const { id, date, player, rules, origin, outcome, daily, continues } = record;
  const all = figuresOf(record);
  const figures = Object.fromEntries(FIGURES.map((figure) => [figure, all[figure]]));
  return {
    id,
    at: Date.parse(date ?? '') || 0,
    ...(date && { date }),
    player: playerName(player),
    spec: specOf(record),
    rules,
    origin,
    outcome,
    ...(figures as Pick<Entry, Figure>),
    noFlag: all.noFlag,
    assisted: record.assists.length > 0,
    ...(daily && { daily: daily.slice(0, 10) }),
    ...(continues && { reopened: true }),
  };
}

/** Oldest first. No two games tie, so every order of arrival sorts alike. */
export function inOrderPlayed(a: Entry, b: Entry): number {
  return a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);
}

/** A daily board played again after the day's first try. */
export function isPractice({ origin, daily }: Entry): boolean {
  return origin === 'daily' && daily === undefined;
}

/** The origins of a layout that the player could not have known. */
const UNSEEN: readonly Origin[] = ['random', 'daily', 'duel', 'online', 'imported'];

/** Whether a game is a win that shows how good its player is: unaided, and on an unseen board. */
export function showsSkill(entry: Entry): boolean {
  const { outcome, assisted, reopened, origin } = entry;
  const isUnseen = UNSEEN.includes(origin) && !isPractice(entry);
  return outcome === 'won' && !assisted && !reopened && isUnseen && !isOneClickBoard(entry);
}
