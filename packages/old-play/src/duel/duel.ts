import {
  gridOf,
  Grid,
  printable,
  specOf,
  toPair,
  type GameRecord,
  fromPair,
} from '@minesweeper/core';
import { randomId, resumeDeal, type Deal } from '../round/deal.ts';
import { layoutPlan, randomPlan, type LayoutPlan, type RandomPlan } from '../session/plan.ts';
import type { Save } from '../store/store.ts';
import { duelDeals, type FixedDeal } from './boards.ts';
import { checkDuelOptions, type DuelOptions } from './options.ts';
import type { SavedDuel } from './saved.ts';
import { compareTurns, turnOf, turnSummary, type Turn } from './turn.ts';

/** The two sides of a finished duel. Each row has a cell for each player. */
export interface DuelResult {
  readonly names: readonly string[];
  readonly rows: readonly {
    readonly label: string;
    readonly cells: readonly string[];
    readonly winner?: number;
  }[];
  /** `NAME wins` or `Draw`. */
  readonly verdict: string;
}

/** A saved duel, ready to go on. */
export interface RestoredDuel {
  readonly duel: Duel;
  /** The boards of the rounds to come. */
  readonly plan: RandomPlan | LayoutPlan;
  /** The game under way, unless it was saved between turns. */
  readonly deal?: Deal;
}

/** Two players taking turns over a number of rounds. */
export class Duel {
  readonly options: Required<DuelOptions>;
  /** The id of its save and also of its last game, so that finishing that game ends the save. */
  readonly id: string;
  #turns: readonly Turn[] = [];
  #second: FixedDeal | undefined;
  #fixed = false;

  constructor(options: DuelOptions, id: string = randomId()) {
    this.options = checkDuelOptions(options);
    this.id = id;
  }

  static restore(save: GameRecord, saved: SavedDuel): RestoredDuel {
    const { rules } = save;
    const start = save.start ? fromPair(save.start) : undefined;
    const grid = gridOf({ ...save, mines: saved.second });
    const duel = new Duel(saved, save.id);
    duel.#turns = saved.turns;
    duel.#second = { source: grid, rules, start, origin: 'duel' };
    duel.#fixed = saved.fixed;
    return {
      duel,
      plan: saved.fixed
        ? layoutPlan({ grid, rules, start }, 'board', { repeat: true })
        : randomPlan(specOf(grid), rules),
      deal: saved.game ? { ...resumeDeal(save), id: saved.game, duel } : undefined,
    };
  }

  get over(): boolean {
    return this.#turns.length === 2 * this.options.rounds;
  }

  /** Who is up, as the hand-over screen says it. */
  get turnText(): string {
    const { players, rounds } = this.options;
    const round = rounds > 1 ? `Round ${(this.#turns.length >> 1) + 1} of ${rounds}. ` : '';
    return printable(`${round}${players[this.#turns.length % 2]}, it is your turn.`);
  }

  /** The next player's board. Both of a round's boards are drawn before its first turn. */
  async nextDeal(draw: () => Deal): Promise<Deal> {
    const { players, rounds, sameBoard } = this.options;
    const played = this.#turns.length;
    let deal = this.#second;
    if (!deal || played % 2 === 0) {
      const drawn = draw();
      this.#fixed = drawn.source instanceof Grid;
      [deal, this.#second] = await duelDeals(drawn, sameBoard);
    }
    const id = played === 2 * rounds - 1 ? this.id : undefined;
    return { ...deal, id, player: players[played % 2], duel: this };
  }

  add(game: GameRecord): void {
    this.#turns = [...this.#turns, turnOf(game)];
  }

  /** The whole duel as one save, given its latest game. */
  saveOf(game: GameRecord): Save {
    const underWay =
      game.outcome === 'unfinished' && game.moves.some(({ action }) => action === 'open');
    const duel: SavedDuel = {
      ...this.options,
      turns: this.#turns,
      game: underWay ? game.id : undefined,
      second: this.#second?.source.mines().map(toPair) ?? [],
      fixed: this.#fixed,
    };
    return { ...game, id: this.id, duel };
  }

  /** The same again, with the other player first. */
  rematch(): Duel {
    return new Duel({ ...this.options, players: this.options.players.toReversed() });
  }

  get result(): DuelResult | undefined {
    if (!this.over) return undefined;
    const names = this.options.players.map(printable);
    const rows = Array.from({ length: this.options.rounds }, (_, round) => {
      const turns = this.#turns.slice(2 * round, 2 * round + 2);
      return {
        label: `Round ${round + 1}`,
        cells: turns.map(turnSummary),
        winner: leader(compareTurns(turns[0], turns[1])),
      };
    });
    const [first, second] = [0, 1].map(
      (side) => rows.filter(({ winner }) => winner === side).length,
    );
    const winner = leader(first - second);
    return { names, rows, verdict: winner === undefined ? 'Draw' : `${names[winner]} wins` };
  }
}

function leader(lead: number): number | undefined {
  return lead === 0 ? undefined : Number(lead < 0);
}
