// The root entry of the `minesweeper` package. What it exports stays compatible in every release.
export {
  bbbv,
  Board,
  boardAfter,
  cellName,
  Command,
  figuresOf,
  Game,
  Grid,
  gridOf,
  isReasonable,
  LEVELS,
  MinesweeperError,
  parseCell,
  Player,
  RandomGridGenerator,
  ReplayPlayer,
} from '@minesweeper/core';
export type {
  Action,
  Analysis,
  BoardSpec,
  BoardView,
  Cell,
  CellPair,
  CellState,
  Challenge,
  Change,
  Clicks,
  Clock,
  ErrorCode,
  Figures,
  FirstMove,
  GameOptions,
  GameRecord,
  GameResult,
  Grade,
  GridGenerator,
  Move,
  Outcome,
  Pattern,
  Position,
  Refusal,
  Rules,
  Setup,
  Verdict,
} from '@minesweeper/core';

export {
  analyse as analyze,
  ImpossiblePositionError,
  Solver,
  winChance,
  type BestMove,
  type Estimate,
  type MoveChance,
  type SolverOptions,
  type WinChance,
  type WinChanceOptions,
} from '@minesweeper/solver';
export {
  dailyBoard,
  NoGuessGenerator,
  plainHintFor as hintFor,
  plainReviewOf as reviewGame,
  type PlainHint as Hint,
  type PlainMove as JudgedMove,
  type PlainReview as Review,
} from '@minesweeper/coach';

export { BOT_NAMES, createBot, type BotOptions } from '@minesweeper/bots';

export {
  parseLayout,
  readBoard,
  readPosition,
  readReplay,
  type FileData,
  type Layout,
  type Replay,
} from '@minesweeper/formats';
export { makeCode } from '@minesweeper/formats/code';
export { parseRecord } from '@minesweeper/formats/record';
export { printBoard, printPosition } from '@minesweeper/formats/text';
export { convert, type Conversion, type TargetName } from '@minesweeper/formats/write';
