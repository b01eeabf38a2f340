import { boardAfter, printable, totalClicks, type GameRecord } from '@minesweeper/core';
import type { Deal } from '../round/deal.ts';
import { counted, timeText } from '../wording/figures.ts';
import { duelDeals } from './boards.ts';
import { checkDuelOptions, type DuelOptions } from './options.ts';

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

/** Two players taking turns over a number of rounds. */
export class Duel {
  readonly options: Required<DuelOptions>;
  readonly #games: GameRecord[] = [];
  #deals: readonly Deal[] = [];

  constructor(options: DuelOptions) {
    this.options = checkDuelOptions(options);
  }

  get over(): boolean {
    return this.#games.length === 2 * this.options.rounds;
  }

  /** Who is up, as the hand-over screen says it. */
  get turnText(): string {
    const { players, rounds } = this.options;
    const round = rounds > 1 ? `Round ${(this.#games.length >> 1) + 1} of ${rounds}. ` : '';
    return printable(`${round}${players[this.#games.length % 2]}, it is your turn.`);
  }

  /** The next player's board. Both of a round's boards are drawn before its first turn. */
  async nextDeal(draw: () => Deal): Promise<Deal> {
    const turn = this.#games.length % 2;
    if (turn === 0) this.#deals = await duelDeals(draw(), this.options.sameBoard);
    return { ...this.#deals[turn], player: this.options.players[turn] };
  }

  add(game: GameRecord): void {
    this.#games.push(game);
  }

  /** The same again, with the other player first. */
  rematch(): Duel {
    return new Duel({ ...this.options, players: this.options.players.toReversed() });
  }

  get result(): DuelResult | undefined {
    if (!this.over) return undefined;
    const names = this.options.players.map(printable);
    const rows = Array.from({ length: this.options.rounds }, (_, round) => {
      const games = this.#games.slice(2 * round, 2 * round + 2);
      return {
        label: `Round ${round + 1}`,
        cells: games.map(gameText),
        winner: leader(compareGames(games[0], games[1])),
      };
    });
    const [first, second] = [0, 1].map(
      (side) => rows.filter(({ winner }) => winner === side).length,
    );
    const winner = leader(first - second);
    return { names, rows, verdict: winner === undefined ? 'Draw' : `${names[winner]} wins` };
  }
}

/** Positive when `a` is better: a win beats a loss; then time and clicks, or the share cleared. */
function compareGames(a: GameRecord, b: GameRecord): number {
  if (a.outcome !== 'won' || b.outcome !== 'won') {
    return (
      Number(a.outcome === 'won') - Number(b.outcome === 'won') || shareCleared(a) - shareCleared(b)
    );
  }
  return b.timeMs - a.timeMs || totalClicks(b.clicks) - totalClicks(a.clicks);
}

function shareCleared(game: GameRecord): number {
  return boardAfter(game).view.openCount / (game.width * game.height - game.mineCount);
}

function leader(lead: number): number | undefined {
  return lead === 0 ? undefined : Number(lead < 0);
}

function gameText(game: GameRecord): string {
  return game.outcome === 'won'
    ? `won, ${timeText(game.timeMs)}, ${counted(totalClicks(game.clicks), 'click')}`
    : `lost, ${Math.floor(shareCleared(game) * 100)}% cleared`;
}
