export { analyse, certainCells, probabilities, type CertainCells } from './analyse.ts';
export { ImpossiblePositionError } from './conflict.ts';
export {
  checkEffort,
  Solver,
  type BestMove,
  type Probabilities,
  type SolverOptions,
} from './solver.ts';
