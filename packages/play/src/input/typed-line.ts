import {
  cellFromTokens,
  cellTokens,
  isCellShaped,
  MinesweeperError,
  printable,
  type Action,
  type Cell,
  type Size,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/controls';
import type { SessionAction } from '../modes/mode.ts';

/** Room to name every cell of the largest board. */
const MAX_LINE_LENGTH = 100_000;

/** A dash or dots between two cells, or a minus before a number. Reading past either would misplace a move. */
const RANGE_OR_NEGATIVE =
  /(?:[a-z]\d+|\d[a-z]+)\s*(?:[-\u2010-\u2015\u2212~:]|\.\.)|(?:^|[\s,;(])[-\u2212]\d/i;

const WORDS = [
  'hint',
  'odds',
  'undo',
  'pause',
  'review',
  'code',
  'position',
  'scores',
  'insights',
  'figures',
  'new',
  'retry',
  'beginner',
  'intermediate',
  'expert',
  'daily',
  'saved',
  'help',
  'quit',
  'cancel',
] as const;
export type Word = (typeof WORDS)[number];

export interface TypedMove extends Cell {
  readonly action: Action;
}

export type TypedLine =
  | { readonly kind: 'empty' }
  | { readonly kind: 'word'; readonly word: Word }
  /** A verb alone, which asks for its cell. */
  | { readonly kind: 'verb'; readonly action: Action }
  | { readonly kind: 'moves'; readonly moves: readonly TypedMove[] };

const ALIASES = new Map<string, Word>([
  ['q', 'quit'],
  ['exit', 'quit'],
  ['?', 'help'],
  ['share', 'code'],
]);

const VERBS = new Map<string, Action>([
  ['open', 'open'],
  ['flag', 'flag'],
  ['f', 'flag'],
  ['unflag', 'unflag'],
  ['chord', 'chord'],
  ['c', 'chord'],
]);

interface Token {
  readonly text: string;
  /** What it means as a verb. The F of `F4` touches a digit, so it is none. */
  readonly verb?: Action;
}

/** Reads a whole line or throws, so that a line with a slip in it changes nothing. */
export function parseLine(line: string, size: Size, action: Action = 'open'): TypedLine {
  if (line.length > MAX_LINE_LENGTH) {
    throw new MinesweeperError('bad-command', text.lineTooLong({ most: MAX_LINE_LENGTH }));
  }
  if (RANGE_OR_NEGATIVE.test(line.normalize('NFKC'))) {
    throw new MinesweeperError('bad-command', text.noRanges({ typed: quoted(line) }));
  }
  const tokens = tokensOf(line);
  if (tokens.length === 0 && line.trim() === '') return { kind: 'empty' };
  if (tokens.length === 1) {
    const { text: typed, verb } = tokens[0];
    const word = ALIASES.get(typed) ?? WORDS.find((known) => known === typed);
    if (word) return { kind: 'word', word };
    if (verb) return { kind: 'verb', action: verb };
  }
  const readable = readableFrom(tokens);
  if (tokens.length === 0 || !readable.moves[0]) throw notUnderstood(line, size);

  // A verb holds for the cells after it. `f 4` is the cell F4 only because nothing else fits.
  const moves: TypedMove[] = [];
  for (let at = 0; at < tokens.length; at += 2) {
    const { verb } = tokens[at];
    if (verb && readable.cell[at + 1]) [action, at] = [verb, at + 1];
    moves.push({ action, ...(cellFromTokens(tokens[at].text, tokens[at + 1].text, size) as Cell) });
  }
  return { kind: 'moves', moves };
}

/** Opening an open number chords it. */
export function actionOfMove({ action, x, y }: TypedMove): SessionAction {
  const cell = { x, y };
  return action === 'open' ? { type: 'open', cell } : { type: 'move', action, cell };
}

function tokensOf(line: string): Token[] {
  const pieces = line
    .normalize('NFKC')
    .toLowerCase()
    .split(/([a-z\d]+(?:\.\d+)?)/);
  return pieces.flatMap((piece) =>
    cellTokens(piece).map((text) => ({
      text,
      verb: VERBS.get(text === piece || text.length > 1 ? text : ''),
    })),
  );
}

/** For each place: whether the rest of the line reads as moves, and whether as moves that begin with a cell. */
function readableFrom(tokens: readonly Token[]): { moves: boolean[]; cell: boolean[] } {
  const moves = Array.from({ length: tokens.length + 2 }, (_, at) => at === tokens.length);
  const cell = moves.map(() => false);
  for (let at = tokens.length - 2; at >= 0; at--) {
    cell[at] = moves[at + 2] && isCellShaped(tokens[at].text, tokens[at + 1].text);
    moves[at] = cell[at] || (tokens[at].verb !== undefined && cell[at + 1]);
  }
  return { moves, cell };
}

function notUnderstood(line: string, { height }: Size): MinesweeperError {
  const reason = text.notAMove({ typed: quoted(line), example: `A${height}` });
  return new MinesweeperError('bad-command', reason);
}

function quoted(line: string): string {
  return printable([...line.trim()].slice(0, 40).join(''));
}
