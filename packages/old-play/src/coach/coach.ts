import type {
  Action,
  Analysis,
  Cell,
  CellPair,
  Examination,
  GameRecord,
  Grade,
  Hint,
  NoGuessRequest,
  Position,
  Review,
  Setup,
} from '@minesweeper/core';

export interface BotTurn {
  readonly bot: string;
  /** Changes whenever the bot has to start afresh. */
  readonly game: string;
  readonly setup: Setup;
  readonly position: Position;
}

export interface BotMove extends Cell {
  readonly action: Action;
}

export interface BotInfo {
  readonly name: string;
  readonly description: string;
}

/** What can be asked, and what comes back: all plain data, so that it can cross to a worker. */
export interface Questions {
  hint: [Position, Hint | undefined];
  odds: [Position, Pick<Analysis, 'exact' | 'probabilities'>];
  analysis: [Position, Examination];
  review: [GameRecord, Review];
  noGuess: [NoGuessRequest, { mines: readonly CellPair[]; grade: Grade }];
  daily: [string, { mines: readonly CellPair[]; start: CellPair }];
  bots: [undefined, readonly BotInfo[]];
  botMove: [BotTurn, BotMove];
}

export type Topic = keyof Questions;
export type Question<T extends Topic> = Questions[T][0];
export type Answer<T extends Topic> = Questions[T][1];

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** The only way from a front end to the solver. */
export interface Coach {
  ask<T extends Topic>(topic: T, question: Question<T>, watch?: Watch): Promise<Answer<T>>;
}
