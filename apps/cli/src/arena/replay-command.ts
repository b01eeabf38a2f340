import { dirname, resolve } from 'node:path';
import type { Match } from '@minesweeper/arena';
import { fromPair, Grid } from '@minesweeper/core';
import { makeCode } from '@minesweeper/formats/code';

/** The command that plays one bot's game of a match, and no other. `game` counts from 1. */
export function replayCommand(match: Match, seat: number, game: number): string {
  const { effort, timeoutMs } = match;
  const words = [
    ...botWords(match, seat),
    ...boardWords(match),
    ...(effort === undefined ? [] : ['--effort', decimal(effort)]),
    ...(timeoutMs === undefined ? [] : ['--timeout', decimal(timeoutMs / 1000)]),
    ...['--games', String(game), '--shard', `${game}/${game}`],
  ];
  return ['minesweeper', 'arena', ...words].map(forShell).join(' ');
}

function botWords({ entrants }: Match, seat: number): string[] {
  const { kind, name, file = name, sandbox } = entrants[seat];
  if (sandbox === undefined) return [kind === 'program' ? '--exec' : '--bot', file];
  // The bot must not leave its sandbox. A shell would look for a bare name on the PATH.
  const script = dirname(sandbox) === '.' ? resolve(sandbox) : sandbox;
  return ['--exec', [script, resolve(file)].map(forShell).join(' ')];
}

function boardWords({ spec, rules, seed, layout }: Match): string[] {
  if (layout) {
    const grid = Grid.fromMines(spec.width, spec.height, layout.mines.map(fromPair));
    return ['--code', makeCode({ grid, start: layout.start && fromPair(layout.start), rules })];
  }
  return [
    ...['--size', `${spec.width}x${spec.height}`, '--mines', String(spec.mines)],
    ...['--first-move', rules.firstMove],
    ...(rules.cascade ? [] : ['--no-cascade']),
    ...(rules.noGuess ? ['--no-guess'] : []),
    ...(rules.grade ? ['--grade', rules.grade] : []),
    ...['--seed', seed],
  ];
}

function decimal(amount: number): string {
  return amount.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
}

function forShell(word: string): string {
  if (/^[\p{L}\p{N}_./:=+,-]+$/u.test(word)) return word;
  if (process.platform === 'win32') return `"${word.replaceAll('"', '""')}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}
