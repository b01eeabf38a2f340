import { printable, specName } from '@minesweeper/core';
import { gamesOf } from '../shard.ts';
import type { Standing } from './standing.ts';

// `toLocaleString` would load the locale data, which takes longer than a short run does.
const number = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');
const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const counted = (count: number, noun: string): string =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** What was played, and a row for each bot. */
export function resultTable(standings: readonly Standing[]): string[] {
  const rates = standings.map((standing) => [
    printable(standing.bot),
    number(standing.wins),
    percent(standing.winRate),
    standing.interval.map(percent).join(' to '),
    standing.efficiency === null ? '-' : `${standing.efficiency.toFixed(1)}%`,
    standing.timedGames > 0 ? `${Number(standing.cpuMsPerGame.toPrecision(3))} ms` : '-',
    number(standing.faults),
  ]);
  const differences = standings.flatMap(({ bot, difference = 0, differenceInterval, ...tally }) => {
    if (!differenceInterval) return [];
    const cells = [points(difference), differenceInterval.map(points).join(' to ')];
    return [[printable(bot), ...cells, number(tally.gained), number(tally.lost)]];
  });
  const against = `Against ${printable(standings[0].bot)}`;
  return [
    describeRun(standings[0]),
    '',
    ...align([
      ['Bot', 'Wins', 'Win rate', '95% interval', 'Efficiency', 'CPU/game', 'Faults'],
      ...rates,
    ]),
    ...(differences.length === 0
      ? []
      : ['', ...align([[against, 'Points', '95% interval', 'Gained', 'Lost'], ...differences])]),
  ];
}

export function describeFault({ bot, faults, firstFault }: Standing): string | undefined {
  if (!firstFault) return undefined;
  const which = faults === 1 ? '' : ' the first';
  return printable(
    `${bot} had ${counted(faults, 'fault')},${which} in game ${firstFault.game}: ${firstFault.reason}`,
  );
}

/** `1,200/5,000 games, 41.20% 38.05%, 2 faults, 65 s left` */
export function describeProgress(standings: readonly Standing[], elapsedMs: number): string {
  const [{ games, shard, match }] = standings;
  const total = gamesOf(shard, match.games).count;
  const done = `${number(games)}/${counted(total, 'game')}`;
  if (games === 0) return done;
  const faults = standings.reduce((sum, standing) => sum + standing.faults, 0);
  return [
    done,
    standings.map(({ winRate }) => percent(winRate)).join(' '),
    ...(faults > 0 ? [counted(faults, 'fault')] : []),
    `${duration((elapsedMs * (total - games)) / games)} left`,
  ].join(', ');
}

function describeRun({ games, shard, match }: Standing): string {
  const { spec, rules, seed, layout, effort } = match;
  const planned = gamesOf(shard, match.games).count;
  return [
    `${games < planned ? `${number(games)} of ` : ''}${counted(planned, 'game')} on ${specName(spec)}`,
    shard[1] > 1 && `shard ${shard.join('/')}`,
    layout ? 'one layout' : `first move ${rules.firstMove}`,
    !rules.cascade && 'no cascade',
    rules.noGuess && `no-guess${rules.grade ? ` ${printable(rules.grade)}` : ''}`,
    !layout && `seed "${printable(seed)}"`,
    effort !== undefined && `effort ${effort}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Percentage points. A tiny difference keeps a digit, since its sign is what a reader looks for. */
function points(share: number): string {
  const value = 100 * share;
  const isTiny = value !== 0 && Math.abs(value) < 0.005;
  return `${value > 0 ? '+' : ''}${isTiny ? value.toPrecision(1) : value.toFixed(2)}`;
}

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** The first column to the left, the figures to the right. */
function align(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]))).join('  '),
  );
}
