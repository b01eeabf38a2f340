import {
  chooseBoard,
  MAX_GAME_SIDE,
  parseCount,
  parseSize,
  type FirstMove,
  type Grade,
} from '@minesweeper/core';
import { theMineCount } from '@minesweeper/messages/rules';
import { ownRules, type OwnBoards, type RandomBoards, type Settings } from '@minesweeper/play';

const RULE_OPTIONS = ['seed', 'first-move', 'no-cascade', 'no-guess', 'grade'];

/** What describes random boards, as the parameters of a link or the attributes of the element. */
export const BOARD_OPTIONS: readonly string[] = ['preset', 'size', 'mines', ...RULE_OPTIONS];

/**
 * Each parameter means what the command's flag of that name means. The player's own rules apply
 * only where they cannot make a link's boards differ from the sender's.
 */
export function boardsOf(query: URLSearchParams, settings: Settings): OwnBoards | RandomBoards {
  const read = <T>(option: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(option);
    return text === null ? undefined : parse(text);
  };
  const preset = read('preset', String);
  const setsRules = preset === 'console' || RULE_OPTIONS.some((option) => query.has(option));
  const choice = {
    preset,
    size: read('size', parseSize),
    mines: read('mines', (text) => parseCount(theMineCount(), text)),
    firstMove: read('first-move', (text) => text as FirstMove),
    cascade: read('no-cascade', () => false),
    noGuess: read('no-guess', () => true),
    grade: read('grade', (text) => text as Grade),
    ...(!setsRules && ownRules(settings)),
  };
  const { spec, rules } = chooseBoard(choice, MAX_GAME_SIDE);
  const seed = read('seed', String);
  return setsRules ? { kind: 'random', spec, rules, seed } : { kind: 'own', spec };
}
