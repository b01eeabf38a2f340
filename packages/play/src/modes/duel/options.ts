import { MinesweeperError } from '@minesweeper/core';
import * as text from '@minesweeper/messages/modes';

export interface DuelOptions {
  readonly players: readonly string[];
  readonly rounds?: number;
  readonly sameBoard?: boolean;
}

const MAX_ROUNDS = 99;

/** Fills in the defaults, or says what is wrong. */
export function checkDuelOptions({
  players,
  rounds = 1,
  sameBoard = false,
}: DuelOptions): Required<DuelOptions> {
  const names = players.map((name) => name.trim());
  if (names.length !== 2 || names.includes('') || names[0] === names[1]) {
    throw new MinesweeperError('bad-option', text.duelPlayers());
  }
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS) {
    throw new MinesweeperError('bad-option', text.duelRounds({ most: MAX_ROUNDS, rounds }));
  }
  return { players: names, rounds, sameBoard };
}
