// Everything that a front end can ask of the solver. Questions and answers are plain data, so
// that they can cross to a worker. Only a worker, or a test, imports this file for its values.
import { BOTS, createBot } from '@minesweeper/bots';
import {
  clickAdvice,
  clickDrill,
  addGames,
  dailyBoard,
  gameChances,
  mistakesIn,
  reviewGame,
  type Tally,
} from '@minesweeper/coach';
import { toPair, type GameRecord } from '@minesweeper/core';
import { sharperChances } from '../chances/sharper-chances.ts';
import { boardAnswers, type OnProgress } from './board-answers.ts';
import { botOf, type Bot, type BotMove, type BotTurn } from './bot.ts';

export const answers = {
  ...boardAnswers,
  review: (record: GameRecord, onProgress: OnProgress) => reviewGame(record, onProgress),
  winChance: sharperChances,
  gameChances: (
    { record, budget }: { record: GameRecord; budget: number },
    onProgress: OnProgress,
  ) => gameChances(record, { budget, onProgress }),
  clickAdvice: (record: GameRecord) => clickAdvice(record),
  tally: ({ tally, records }: { tally: Tally; records: readonly GameRecord[] }) =>
    addGames(tally, records),
  daily: (date: string) => {
    const { grid, start } = dailyBoard(date);
    return { mines: grid.mines().map(toPair), start };
  },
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
