import {
  cellName,
  cellsOutside,
  cellsToKeepClear,
  checkSpec,
  GRADES,
  Grid,
  MinesweeperError,
  resolveRules,
  seededRandom,
  shuffleFirst,
  specName,
  type Grade,
  type NoGuessRequest,
} from '@minesweeper/core';
import * as text from '@minesweeper/messages/hint';
import { COMPLETE, LogicPlayer } from './logic-player.ts';
import { Repairer } from './repair.ts';

export interface GradedGrid {
  readonly grid: Grid;
  readonly grade: Grade;
}

/** The work after which a request is given up: about a second, and less on a small board. */
const MAX_REPAIR_STEPS = 20_000_000;
const REPAIR_STEPS_PER_CELL = 30_000;
const STEPS_PER_REPORT = 100_000;
const PASSES_PER_DEAL = 200;

/** A board that logic alone solves from `first`: by rejection where that is cheap, else by repair. */
export function noGuessGrid(
  request: NoGuessRequest,
  onProgress?: (fraction: number) => void,
): GradedGrid {
  return searchGrid(request, rejectionDeals(request), onProgress);
}

/** Tries `deals` uniform layouts as they fall, and only then repairs one. */
export function searchGrid(
  request: NoGuessRequest,
  deals: number,
  onProgress?: (fraction: number) => void,
): GradedGrid {
  const { spec, seed, index, first, grade } = request;
  checkSpec(spec);
  resolveRules(spec, { noGuess: true, grade });
  const free = cellsOutside(spec, cellsToKeepClear(spec, 'opening', first));
  const random = seededRandom(`no-guess:${index}:${seed}`);
  const player = new LogicPlayer(spec);
  const start = first.y * spec.width + first.x;
  const top = grade ? GRADES.indexOf(grade) : COMPLETE;

  const deal = (): void => {
    shuffleFirst(free, spec.mines, random);
    player.board.deal(free);
    player.steps += spec.mines;
  };
  const hasGrade = (): boolean => !grade || player.hardest === top;
  const result = (): GradedGrid => ({
    grid: Grid.fromIndices(spec.width, spec.height, player.board.mineIndices()),
    grade: GRADES[player.hardest],
  });
  let reported = 0;
  // How long a search takes is chance, so this only ever approaches 1.
  const tick = (): void => {
    if (player.steps < reported + STEPS_PER_REPORT) return;
    reported = player.steps;
    onProgress?.(reported / (reported + MAX_REPAIR_STEPS / 8));
  };

  for (let dealt = 0; dealt < deals; dealt++) {
    deal();
    player.begin(start);
    player.play(top);
    if (player.won && hasGrade()) return result();
    tick();
  }

  const lastStep =
    player.steps + Math.min(MAX_REPAIR_STEPS, REPAIR_STEPS_PER_CELL * spec.width * spec.height);
  const spend = (): void => {
    if (player.steps > lastStep) throw noBoard(request);
    tick();
  };
  const repairer = new Repairer(player, free, random);
  for (;;) {
    deal();
    let solved = false;
    for (let pass = 0; pass < PASSES_PER_DEAL && !solved; pass++)
      solved = repairer.pass(start, top, spend);
    if (solved && hasGrade()) return result();
    spend();
  }
}

/**
 * How many layouts to try before repairing. A deal gets stuck in about 10 × cells × density⁵
 * places, so its chance of passing falls as e to the minus that. Seeds fix ungraded boards for
 * ever, so this rule may not change for them.
 */
function rejectionDeals({ spec, grade }: NoGuessRequest): number {
  const cells = spec.width * spec.height;
  const density = spec.mines / cells;
  const stuckPlaces = 10 * spec.mines * density * density * density * density;
  if (stuckPlaces > 3) return 0;
  const deals = Math.ceil(Math.min(20 * cells, 1_000_000 / cells));
  // Only about one Expert deal in two thousand is easy.
  return grade === 'easy' ? 20 * deals : deals;
}

function noBoard({ spec, first, grade }: NoGuessRequest): MinesweeperError {
  const values = { board: specName(spec), start: cellName(first) };
  if (!grade) return new MinesweeperError('no-board', text.noBoard(values));
  const mines = grade === 'easy' || spec.mines * 4 > spec.width * spec.height ? 'fewer' : 'more';
  return new MinesweeperError('no-board', text.noGradedBoard({ ...values, grade, mines }));
}
