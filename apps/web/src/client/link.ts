import {
  chooseBoard,
  MAX_GAME_SIDE,
  parseCount,
  parseSize,
  type FirstMove,
  type Grade,
  type Rules,
} from '@minesweeper/core';
import { layoutPlan, type Plan } from '@minesweeper/old-play';

const RULE_OPTIONS = ['first-move', 'no-cascade', 'no-guess', 'grade'];
const BOARD_OPTIONS = ['preset', 'size', 'mines', 'seed', 'code', 'daily', ...RULE_OPTIONS];

/**
 * The board that an address asks for, if any; each option means what the command's flag of that name means. The
 * player's own rules apply only where they cannot make a link's boards differ from the sender's.
 */
export async function planOfLink(
  query: URLSearchParams,
  ownRules: Partial<Rules>,
): Promise<Plan | undefined> {
  if (!BOARD_OPTIONS.some((option) => query.has(option))) return undefined;
  const read = <T>(option: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(option);
    return text === null ? undefined : parse(text);
  };
  if (query.has('daily')) return { kind: 'daily' };
  const code = query.get('code');
  const cascade = read('no-cascade', () => false);
  if (code !== null) {
    const { parseLayout } = await import('@minesweeper/formats');
    return layoutPlan(parseLayout(code), 'code', { choice: { cascade } });
  }

  const preset = read('preset', String);
  const setsRules = preset === 'console' || ['seed', ...RULE_OPTIONS].some((key) => query.has(key));
  const choice = {
    preset,
    size: read('size', parseSize),
    mines: read('mines', (text) => parseCount('The mine count', text)),
    firstMove: read('first-move', (text) => text as FirstMove),
    cascade,
    noGuess: read('no-guess', () => true),
    grade: read('grade', (text) => text as Grade),
    ...(!setsRules && ownRules),
  };
  return { kind: 'random', ...chooseBoard(choice, MAX_GAME_SIDE), seed: read('seed', String) };
}
