// Everything that a front end can ask of the solver. Questions and answers are plain data, so
// that they can cross to a worker. Only a worker, or a test, imports this file for its values.
import { BOTS, createBot } from '@minesweeper/bots';
import {
  clickAdvice,
  clickDrill,
  counterExample,
  addGames,
  dailyBoard,
  examineOrConflict,
  gameChances,
  hintFor,
  mistakesIn,
  nextPuzzle,
  noGuessGrid,
  puzzleByCode,
  reviewGame,
  type Tally,
} from '@minesweeper/coach';
import {
  toPair,
  type CellPair,
  type GameRecord,
  type NoGuessRequest,
  type Position,
} from '@minesweeper/core';
import { analyse } from '@minesweeper/solver';
import { sharperChances } from '../chances/sharper-chances.ts';
import { botOf, type Bot, type BotMove, type BotTurn } from './bot.ts';

type OnProgress = (fraction: number) => void;

export const answers = {
  hint: (position: Position) => hintFor(position),
  // No effort, since odds need no search for the best guess.
  odds: (position: Position) => analyse(position, { effort: 0 }),
  analysis: (position: Position) => examineOrConflict(position),
  review: (record: GameRecord, onProgress: OnProgress) => reviewGame(record, onProgress),
  winChance: sharperChances,
  gameChances: (
    { record, budget }: { record: GameRecord; budget: number },
    onProgress: OnProgress,
  ) => gameChances(record, { budget, onProgress }),
  clickAdvice: (record: GameRecord) => clickAdvice(record),
  tally: ({ tally, records }: { tally: Tally; records: readonly GameRecord[] }) =>
    addGames(tally, records),
  noGuess: (request: NoGuessRequest, onProgress: OnProgress) =>
    noGuessGrid(request, onProgress).grid.mines().map(toPair),
  daily: (date: string) => {
    const { grid, start } = dailyBoard(date);
    return { mines: grid.mines().map(toPair), start };
  },
  puzzle: nextPuzzle,
  puzzleByCode: ({ code, orientation }: { code: string; orientation?: number }) =>
    puzzleByCode(code, orientation),
  counterExample: ({ code, cell }: { code: string; cell: CellPair }) => counterExample(code, cell),
  clickDrill,
  mistakes: (record: GameRecord, onProgress: OnProgress) =>
    mistakesIn(record, reviewGame(record, onProgress)),
  bots: () => Object.entries(BOTS).map(([name, { description }]) => ({ name, description })),
  botMove,
};

// A bot remembers what it has worked out, so it is kept for as long as its game lasts.
let playing: { readonly game: string; readonly bot: Bot } | undefined;

function botMove({ name, ...turn }: BotTurn & { readonly name: string }): Promise<BotMove> {
  const { game } = turn;
  if (playing?.game !== game) playing = { game, bot: botOf(createBot(name, { seed: game })) };
  return playing.bot.move(turn, new AbortController().signal);
}
