import {
  fromPair,
  Grid,
  RandomGridGenerator,
  resolveRules,
  type BoardSpec,
  type Cell,
  type CellPair,
  type GridGenerator,
  type Rules,
  type Size,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/session';
import type { ModeContext } from '../modes/mode.ts';
import { ownRules } from '../settings/settings.ts';
import { specOfBoards, type Boards, type GivenBoard } from './boards.ts';
import { randomId, type Deal } from './deal.ts';

/** Deals a mode's boards, game after game. */
export class BoardSource {
  /** The boards that are still to come. */
  boards: Boards;
  readonly #context: ModeContext;

  constructor(boards: Boards, context: ModeContext) {
    this.boards = boards;
    this.#context = context;
  }

  next(): Deal {
    const { boards } = this;
    if (boards.kind === 'given') return this.#given(boards);
    const rules = boards.kind === 'own' ? this.#ownRules(boards.spec) : boards.rules;
    const isSeeded = boards.kind === 'random' && boards.seed !== undefined;
    return { source: this.generator(rules), rules, origin: isSeeded ? 'seed' : 'random' };
  }

  /** Mines are laid at the first open, so a board that was never touched does not use up a seed's. */
  generator(rules: Rules): GridGenerator {
    const spec = specOfBoards(this.boards);
    const next = async (keepClear: readonly Cell[] = []): Promise<Grid> => {
      const { boards } = this;
      const { seed = randomId(), dealt: index = 0 } = boards.kind === 'random' ? boards : {};
      const request = { spec, seed, index, first: keepClear[0], grade: rules.grade };
      const grid = rules.noGuess
        ? gridFrom(spec, await this.#context.ask(text.findingBoard(), 'noGuess', request))
        : new RandomGridGenerator(spec, seed).gridAt(index, keepClear);
      if (boards.kind === 'random') this.boards = { ...boards, dealt: index + 1 };
      return grid;
    };
    return { spec, next };
  }

  #given(board: GivenBoard): Deal {
    const { layout, rules, origin, repeat, seen } = board;
    this.boards = repeat ? { ...board, seen: true } : { kind: 'own', spec: specOfBoards(board) };
    return {
      source: layout.grid,
      start: layout.start,
      rules,
      origin,
      assists: seen ? ['retry'] : [],
    };
  }

  // A size that came from a code or a save may be too crowded for the player's rules.
  #ownRules(spec: BoardSpec): Rules {
    const asked = ownRules(this.#context.settings());
    try {
      return resolveRules(spec, asked);
    } catch {
      this.#context.tell(text.rulesDoNotFit());
      return resolveRules(spec, { cascade: asked.cascade });
    }
  }
}

export function gridFrom({ width, height }: Size, mines: readonly CellPair[]): Grid {
  return Grid.fromMines(width, height, mines.map(fromPair));
}
