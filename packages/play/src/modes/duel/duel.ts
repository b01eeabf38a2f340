import {
  fromPair,
  gridOf,
  performanceOf,
  resolveRules,
  specOf,
  toPair,
  type GameRecord,
  type Performance,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/modes';
import { playerTitle } from '@minesweeper/scores';
import type { Save, SavedMode } from '@minesweeper/storage';
import { BoardSource } from '../../game/board-source.ts';
import { givenBoard, type Boards } from '../../game/boards.ts';
import { resumeDeal, type Deal } from '../../game/deal.ts';
import { LocalGame } from '../../game/local-game.ts';
import { freePlay, titleOf } from '../free.ts';
import { refuseOtherStart } from '../marked-start.ts';
import type {
  Choice,
  Mode,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  SessionAction,
  Sheet,
} from '../mode.ts';
import { duelDeals, type FixedDeal } from './boards.ts';
import { checkDuelOptions, type DuelOptions } from './options.ts';
import { parseSavedDuel, type SavedDuel } from './saved.ts';
import { describeTurn, standingsOf, verdictOf } from './standings.ts';

/** Two players take turns on one device. It throws at once if the names or the rounds are no good. */
export function duel(options: DuelOptions, boards?: Boards): ModeStarter {
  const checked = checkDuelOptions(options);
  return async (context) => {
    const renames = await context.useStore(async () => context.renames.count);
    const terms = { ...checked, renames: renames ?? context.renames.count };
    return new Duel(terms, boards ?? context.boards, context);
  };
}

export function restoreDuel({ mode, game }: Save, context: ModeContext): Mode {
  const saved = parseSavedDuel(mode);
  const record = game as GameRecord;
  const { rules } = record;
  const start = record.start ? fromPair(record.start) : undefined;
  const grid = gridOf({ ...record, mines: saved.second });
  const spec = specOf(grid);
  const boards: Boards = saved.fixed
    ? givenBoard({ grid, rules, start }, 'board', { repeat: true })
    : { kind: 'random', spec, rules: resolveRules(spec, rules) };
  const isBetweenTurns = !saved.game && saved.turns.length < 2 * saved.rounds;
  const terms = { ...checkDuelOptions(saved), renames: saved.renames };
  const latestTurn = saved.turns.length - (saved.game ? 0 : 1);
  const latest = {
    ...resumeDeal(record),
    id: saved.game ?? record.id,
    labels: { player: namesNow(terms, context).at(latestTurn % 2) },
  };
  if (saved.game) context.tell(text.duelIsBack());
  return new Duel(terms, boards, context, {
    turns: saved.turns,
    second: { source: grid, rules, start, origin: record.origin },
    first: isBetweenTurns ? undefined : latest,
  });
}

/** What the players agreed on, under the names that they had then. */
type Terms = Pick<SavedDuel, keyof DuelOptions | 'renames'>;

function namesNow({ players, renames }: Terms, context: ModeContext): string[] {
  return players.map((name) => context.renames.nameNow(name, renames));
}

interface Progress {
  readonly turns: readonly Performance[];
  /** The round's second board. */
  readonly second?: FixedDeal;
  /** The saved game to show first. */
  readonly first?: Deal;
}

class Duel implements Mode {
  readonly #options: Terms;
  readonly #source: BoardSource;
  readonly #context: ModeContext;
  #progress: Progress;
  #current: LocalGame | undefined;

  constructor(
    options: Terms,
    boards: Boards,
    context: ModeContext,
    progress: Progress = { turns: [] },
  ) {
    this.#options = options;
    this.#source = new BoardSource(boards, context);
    this.#context = context;
    this.#progress = progress;
  }

  get boards(): Boards {
    return this.#source.boards;
  }

  get #game(): LocalGame {
    return this.#current as LocalGame;
  }

  get #players(): string[] {
    return namesNow(this.#options, this.#context);
  }

  get #isOver(): boolean {
    return this.#progress.turns.length === 2 * this.#options.rounds;
  }

  /** Both of a round's boards are drawn before its first turn. */
  async nextGame(): Promise<LocalGame> {
    const { rounds, sameBoard } = this.#options;
    const { turns, first } = this.#progress;
    let { second } = this.#progress;
    let deal = first ?? second;
    if (!deal || (!first && turns.length % 2 === 0)) {
      [deal, second] = await duelDeals(this.#source.next(), sameBoard);
    }
    this.#progress = { turns, second };
    if (first) return (this.#current = new LocalGame(first, this.#context));

    const player = this.#players[turns.length % 2];
    this.#current = new LocalGame({ ...deal, labels: { player } }, this.#context);
    this.#current.setPaused(true);
    const turn = { player: playerTitle(player), round: (turns.length >> 1) + 1, rounds };
    this.#context.tell(rounds > 1 ? text.duelTurnOfRound(turn) : text.duelTurn(turn));
    return this.#current;
  }

  refuses(action: SessionAction): Message | undefined {
    if (['undo', 'retry', 'hint', 'odds'].includes(action.type)) return text.duelNoHelp();
    if (this.#isOver) return undefined;
    if (action.type === 'bot') return text.duelNoBot();
    // Either would show the mines of a board that the other player may be about to play.
    if (action.type === 'share' || action.type === 'review') return text.duelWait();
    if (action.type === 'new' && !this.#game.ending) return text.duelFinishTurn();
    return refuseOtherStart(this.#game, action);
  }

  costOfLeaving(): Message | undefined {
    return this.#isOver ? undefined : text.duelCost();
  }

  /** The other player begins a rematch. */
  leadsTo(): ModeStarter | undefined {
    if (!this.#isOver) return undefined;
    const terms = { ...this.#options, players: this.#options.players.toReversed() };
    return (context) => new Duel(terms, context.boards, context);
  }

  finished(): Message[] {
    const turns = [...this.#progress.turns, performanceOf(this.#game.record())];
    this.#progress = { ...this.#progress, turns };
    return [];
  }

  /** A duel that is over is saved too, so that its result outlasts a reload. */
  save(): SavedMode {
    const { turns, second } = this.#progress;
    const game = this.#game;
    const saved: SavedDuel = {
      ...this.#options,
      turns,
      game: game.started && !game.ending ? game.record().id : undefined,
      second: second?.source.mines().map(toPair) ?? [],
      fixed: this.boards.kind === 'given',
    };
    return { kind: 'duel', ...saved };
  }

  display(): ModeDisplay {
    const game = this.#game;
    const turn = this.#progress.turns.length - (game.ending ? 1 : 0);
    const title = text.duelTitle({
      player: playerTitle(this.#players.at(turn % 2) ?? ''),
      board: titleOf(game),
    });
    return { title, sheet: this.#sheet(), choices: this.#choices() };
  }

  #sheet(): Sheet | undefined {
    const players = this.#players;
    const { turns } = this.#progress;
    const game = this.#game;
    if (turns.length === 0) return undefined;
    const table = standingsOf(players, turns);
    if (this.#isOver) return { table, headline: verdictOf(players, turns) };
    const lines =
      turns.length % 2 === 1
        ? [text.duelToBeat({ result: describeTurn(turns[turns.length - 1]) })]
        : [];
    if (game.ending) return undefined;
    return game.paused && !game.started ? { table, lines } : { lines };
  }

  #choices(): Choice[] {
    const game = this.#game;
    if (this.#isOver) {
      const prompt = text.duelRematchPrompt();
      return [
        { id: 'rematch', label: text.duelRematch(), key: 'y', action: { type: 'new' }, prompt },
        { id: 'leave', label: text.duelLeave(), action: { type: 'enter', mode: freePlay() } },
      ];
    }
    if (game.ending) {
      return [
        {
          id: 'next',
          label: text.duelNextTurn(),
          action: { type: 'new' },
          primary: true,
          routine: true,
        },
      ];
    }
    const isHandover = game.paused && !game.started;
    return isHandover
      ? [{ id: 'start', label: text.duelStart(), action: { type: 'resume' }, primary: true }]
      : [];
  }
}
