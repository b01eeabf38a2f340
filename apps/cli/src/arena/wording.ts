import { gamesOf, isHandIn, type Standing } from '@minesweeper/arena';
import { printable, specName } from '@minesweeper/core';
import { decimal, format, joined, language, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/arena';
import { alignColumns } from '@minesweeper/scores/text';
import { replayCommand } from './replay-command.ts';

export const shown = (value: Value): string => printable(format(value));
export const percent = (share: number, digits: number = 2): string =>
  format(text.percent({ value: decimal(100 * share, digits) }));
const number = (value: number): string => value.toLocaleString(language());

/** The bots that are still in the run, the best first. */
export function ranking(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ dropped }) => !dropped).sort((a, b) => b.wins - a.wins);
}

/** What was played, and a row for each bot. A contest, and any run of three bots or more, is ranked. */
export function resultTable(standings: readonly Standing[]): string[] {
  const isContest = standings[0].match.entrants.some(isHandIn);
  const isRanked = isContest || standings.length > 2;
  const rows = isRanked ? ranking(standings) : standings;
  const table = isRanked
    ? aligned('rl', [
        [text.place(), ...rateTitles()],
        ...rows.map((row) => [placeOf(row, rows), ...rateCells(row)]),
      ])
    : aligned('l', [rateTitles(), ...rows.map(rateCells)]);
  const sections = [
    [shown(describeRun(standings))],
    rows.length > 0 ? table : [],
    isRanked && hasSharedPlace(rows) ? [shown(text.sharedPlaces())] : [],
    isContest ? [] : differenceTable(standings),
    standings.flatMap(({ bot, dropped }) =>
      dropped ? shown(text.dropped({ bot, reason: dropped })) : [],
    ),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));
}

export function rateTitles(): Message[] {
  return [
    text.bot,
    text.wins,
    text.winRate,
    text.interval,
    text.efficiency,
    text.cpu,
    text.faults,
  ].map((title) => title());
}

export function rateCells(standing: Standing): Value[] {
  const { bot, wins, winRate, interval, efficiency, timedGames, cpuMsPerGame, faults } = standing;
  return [
    bot,
    number(wins),
    percent(winRate),
    text.range({ low: percent(interval[0]), high: percent(interval[1]) }),
    efficiency === null ? '-' : percent(efficiency / 100, 1),
    timedGames > 0 ? text.milliseconds({ time: rounded(cpuMsPerGame, 3) }) : '-',
    number(faults),
  ];
}

/** A shared place is written `=2`, as in sport. */
export function placeOf({ place }: Standing, all: readonly Standing[]): string {
  return `${all.filter((other) => other.place === place).length > 1 ? '=' : ''}${place}`;
}

export function hasSharedPlace(ranked: readonly Standing[]): boolean {
  return new Set(ranked.map(({ place }) => place)).size < ranked.length;
}

function differenceTable(standings: readonly Standing[]): string[] {
  const rows = standings.flatMap(({ bot, difference = 0, differenceInterval, gained, lost }) => {
    if (!differenceInterval) return [];
    const [low, high] = differenceInterval.map(points);
    return [[bot, points(difference), text.range({ low, high }), number(gained), number(lost)]];
  });
  const titles = [
    text.against({ bot: standings[0].bot }),
    text.points(),
    text.interval(),
    text.gained(),
    text.lost(),
  ];
  return rows.length > 0 ? aligned('l', [titles, ...rows]) : [];
}

/** The bot's first fault, and how to see it again. */
export function describeFault({ bot, faults, firstFault, match, seat }: Standing): string[] {
  if (!firstFault) return [];
  const again = shown(text.playAgain({ command: replayCommand(match, seat, firstFault.game) }));
  return [shown(text.hadFaults({ bot, count: faults, ...firstFault })), `  ${again}`];
}

/** How many games are done, and how many the run has. */
export function gamesDone(standings: readonly Standing[]): { played: number; count: number } {
  const [{ shard, match }] = standings;
  return {
    played: Math.max(...standings.map(({ games }) => games)),
    count: gamesOf(shard, match.games).count,
  };
}

/** `1,200/5,000 games, 41.20% 38.05%, 2 faults, 65 s left` */
export function describeProgress(standings: readonly Standing[], elapsedMs: number): string {
  const { played, count } = gamesDone(standings);
  const done = text.progress({ played, count });
  if (played === 0) return format(done);
  const faults = standings.reduce((sum, standing) => sum + standing.faults, 0);
  // The rates of a whole class would push the time off the line.
  const rates =
    standings.length > 4 ? [] : [standings.map(({ winRate }) => percent(winRate)).join(' ')];
  const left = timeLeft((elapsedMs * (count - played)) / played);
  return format(
    joined(
      [done, ...rates, ...(faults > 0 ? [text.faultCount({ count: faults })] : []), left],
      'comma',
    ),
  );
}

export function describeRun(standings: readonly Standing[]): Message {
  const [{ shard, match }] = standings;
  const { spec, rules, seed, layout, effort } = match;
  const { played, count } = gamesDone(standings);
  const board = specName(spec);
  const parts = [
    played < count ? text.someGames({ played, count, board }) : text.games({ count, board }),
    shard[1] > 1 && text.shard({ shard: shard.join('/') }),
    layout ? text.oneLayout() : text.firstMove({ rule: rules.firstMove }),
    !rules.cascade && text.noCascade(),
    rules.noGuess && (rules.grade ? text.noGuessGrade({ grade: rules.grade }) : text.noGuess()),
    !layout && text.seed({ seed }),
    effort !== undefined && text.effort({ effort: String(effort) }),
  ];
  return joined(
    parts.flatMap((part) => part || []),
    'comma',
  );
}

/** Percentage points. A tiny difference keeps a digit, since its sign is what a reader looks for. */
function points(share: number): string {
  const value = 100 * share;
  const isTiny = value !== 0 && Math.abs(value) < 0.005;
  return `${value > 0 ? '+' : ''}${format(isTiny ? rounded(value, 1) : decimal(value, 2))}`;
}

function rounded(value: number, significant: number): Message {
  const short = Number(value.toPrecision(significant));
  return decimal(short, short.toFixed(12).replace(/^.*\.|0*$/g, '').length);
}

function timeLeft(ms: number): Message {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return text.timeLeft({ amount: seconds, unit: 'seconds' });
  if (seconds < 6000) return text.timeLeft({ amount: Math.round(seconds / 60), unit: 'minutes' });
  return text.timeLeft({ amount: decimal(seconds / 3600, 1), unit: 'hours' });
}

/** `first` gives the sides of the first columns. The figures after them line up on the right. */
function aligned(first: string, rows: readonly (readonly Value[])[]): string[] {
  const layout = { align: first.padEnd(rows[0].length, 'r'), flexible: 0, width: Infinity };
  return alignColumns(
    rows.map((row) => row.map(shown)),
    layout,
  );
}
