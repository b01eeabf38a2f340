import type { Message } from '@minesweeper/messages';
import * as rulesText from '@minesweeper/messages/rules';
import { MinesweeperError } from '../errors.ts';
import { checkSize, checkSpec, LEVELS, type BoardSpec } from '../layout/board-spec.ts';
import type { Size } from '../layout/cell.ts';
import { MAX_SIDE } from '../limits.ts';
import { checkChoice, resolveRules, type Rules } from './rules.ts';

export const PRESETS = [
  'small',
  'beginner',
  'beginner-8x8',
  'intermediate',
  'expert',
  'console',
] as const;
export type Preset = (typeof PRESETS)[number];

/** A board as flags or a URL ask for it. */
export interface BoardChoice extends Partial<Rules> {
  readonly preset?: string;
  readonly size?: Size;
  readonly mines?: number;
}

/** The plain original: one cell a move, and the first may be a mine. */
const CONSOLE_RULES: Rules = { firstMove: 'any', cascade: false };

/** Size, mines and rules each override the preset. A size alone keeps the preset's density. */
export function chooseBoard(
  choice: BoardChoice,
  maxSide: number = MAX_SIDE,
): { spec: BoardSpec; rules: Rules } {
  const preset = checkChoice(rulesText.thePreset(), choice.preset ?? 'beginner', PRESETS);
  const level = LEVELS[preset === 'console' ? 'small' : preset];
  const { width, height } = choice.size ?? level;
  checkSize({ width, height }, maxSide);
  const atSameDensity = Math.round((width * height * level.mines) / (level.width * level.height));
  const spec = { width, height, mines: choice.mines ?? Math.max(1, atSameDensity) };
  checkSpec(spec, maxSide);
  return { spec, rules: resolveRules(spec, askedRules(choice)) };
}

/** The rules that a choice names, itself or through its preset. */
export function askedRules({
  preset,
  firstMove,
  cascade,
  noGuess,
  grade,
}: BoardChoice): Partial<Rules> {
  const named = Object.entries({ firstMove, cascade, noGuess, grade });
  return {
    ...(preset === 'console' && CONSOLE_RULES),
    ...Object.fromEntries(named.filter(([, value]) => value !== undefined)),
  };
}

export function parseSize(text: string): Size {
  const match = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(text.normalize('NFKC'));
  if (match) return { width: Number(match[1]), height: Number(match[2]) };
  throw new MinesweeperError('bad-option', rulesText.notASize({ text }));
}

export function parseCount(what: Message | string, text: string): number {
  const digits = text.normalize('NFKC').trim();
  if (/^\d{1,15}$/.test(digits)) return Number(digits);
  throw new MinesweeperError('bad-option', rulesText.notWhole({ what, text }));
}
