import { DEFAULT_SEED, type Match } from '@minesweeper/arena';
import { askedRules, chooseBoard, specOf, toPair, type BoardChoice } from '@minesweeper/core';
import type { Layout } from '@minesweeper/formats';
import { choiceOf, givenLayout, type BoardFlags } from '../shell/board-options.ts';

type Boards = Pick<Match, 'spec' | 'rules' | 'seed' | 'layout'>;

/** The part of a Match that the board options decide. */
export async function boardsOf(flags: BoardFlags, defaultSeed: string): Promise<Boards> {
  const choice = choiceOf(flags);
  const layout = await givenLayout(flags);
  if (layout) return fixedBoard(layout, choice);
  const { firstMove, noGuess, grade } = askedRules(choice);
  // Published win rates are for a safe first move, so that is the default here.
  const usual = noGuess || grade ? 'opening' : 'safe';
  const { spec, rules } = chooseBoard({ ...choice, firstMove: firstMove ?? usual });
  return { spec, rules, seed: flags.seed ?? defaultSeed };
}

function fixedBoard({ grid, start, rules }: Layout, choice: BoardChoice): Boards {
  return {
    spec: specOf(grid),
    // No mine is moved, so only the marked cell, if there is one, is sure to be safe.
    rules: {
      firstMove: 'any',
      cascade: askedRules(choice).cascade ?? rules?.cascade ?? true,
      ...(start && rules?.noGuess && { noGuess: true }),
    },
    seed: DEFAULT_SEED,
    layout: { mines: grid.mines().map(toPair), start: start && toPair(start) },
  };
}
