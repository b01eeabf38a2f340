import { BOTS, createBot } from '@minesweeper/bots';
import { toPair } from '@minesweeper/core';
import {
  BotSeat,
  type Answer,
  type BotMove,
  type BotTurn,
  type Coach,
  type Question,
  type Topic,
  type Watch,
} from '../index.ts';
import { analyse } from '@minesweeper/solver';
import { dailyBoard, examine, hintFor, noGuessGrid, reviewGame } from '@minesweeper/coach';

type Answers = {
  readonly [T in Topic]: (
    question: Question<T>,
    onProgress: Watch['onProgress'],
  ) => Answer<T> | Promise<Answer<T>>;
};

const answers: Answers = {
  hint: (position) => hintFor(position),
  // No effort, since odds need no search for the best guess.
  odds: (position) => analyse(position, { effort: 0 }),
  analysis: (position) => examine(position),
  review: (record, onProgress) => reviewGame(record, onProgress),
  noGuess(request, onProgress) {
    const { grid, grade } = noGuessGrid(request, onProgress);
    return { mines: grid.mines().map(toPair), grade };
  },
  daily(date) {
    const { grid, start } = dailyBoard(date);
    return { mines: grid.mines().map(toPair), start: toPair(start) };
  },
  bots: () =>
    Object.entries(BOTS).map(([name, { description }]) => ({
      name,
      description: description.message,
    })),
  botMove,
};

/** Answers on this thread, which it blocks meanwhile. Front ends reach it through a worker. */
export const localCoach: Coach = {
  async ask(topic, question, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    return answers[topic](question, onProgress);
  },
};

// A bot remembers what it has worked out, so it keeps its seat for as long as its game lasts.
let seated: { readonly game: string; readonly seat: BotSeat } | undefined;

function botMove(turn: BotTurn): Promise<BotMove> {
  const { bot, game } = turn;
  if (seated?.game !== game) seated = { game, seat: new BotSeat(createBot(bot, { seed: game })) };
  return seated.seat.move(turn);
}
