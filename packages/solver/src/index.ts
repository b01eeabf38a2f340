export { analyse, certainCells, probabilities, type CertainCells } from './analyse.ts';
export { checkEffort, checkSeed } from './arguments.ts';
export { ImpossiblePositionError } from './conflict.ts';
export { Solver, type BestMove, type Probabilities, type SolverOptions } from './solver.ts';
export { exactly, type Estimate } from './win-chance/interval.ts';
export type { MoveChance, WinChance } from './win-chance/ranking.ts';
export { sharpenWinChance, winChance, type WinChanceOptions } from './win-chance/win-chance.ts';
export { ClickPlanner } from './clicks/click-planner.ts';
