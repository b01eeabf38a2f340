import type { Field } from '../knowledge/field.ts';
import { UNKNOWN } from '../knowledge/states.ts';
import type { Frontier } from './frontier.ts';
import type { Component } from './graph.ts';
import { balancingOdds, tilt, worthOf } from './tilt.ts';

/** An estimate stays this far from 0 and 1, which are kept for proofs. */
const MARGIN = 1e-6;

/**
 * The fallback when a count is over budget: mines are taken to be independent, and a hard
 * component is read in small pieces. What a piece proves holds for the whole, since it only leaves
 * numbers out. Writes the risks, and returns that of the rest; NaN if the pieces show a conflict.
 */
export function estimateRisks(
  field: Field,
  frontier: Frontier,
  risks: Float64Array,
  budget: number,
): number {
  const { components, graph, uncounted } = frontier;
  const counted = components.reduce((sum, { cells }) => sum + cells.length, 0);
  const logOdds = balancingOdds(components, field.unknownCount - counted, field.minesLeft);
  const pieceRisks = new Float64Array(risks.length);
  const readings = new Uint32Array(risks.length);
  let agrees = true;

  const read = (piece: Component): void => {
    agrees &&= piece.layouts > 0;
    if (!agrees) return;
    graph.weigh(piece, worthOf(piece, tilt(piece, logOdds).shares), pieceRisks);
    for (const cell of piece.cells) {
      const risk = pieceRisks[cell];
      const earlier = readings[cell]++ > 0 ? risks[cell] : 0.5;
      if (isProof(earlier)) agrees &&= risk !== 1 - earlier;
      else if (isProof(risk)) risks[cell] = risk;
      else risks[cell] = unproven(earlier + (risk - earlier) / readings[cell]);
    }
  };
  components.forEach(read);
  frontier.forEachPiece(budget > 1000 * uncounted.length ? 9 : 4, read);

  let restCount = 0;
  let restMines = field.minesLeft;
  for (const cell of field.cellsThatAre(UNKNOWN)) {
    if (readings[cell] > 0) restMines -= risks[cell];
    else restCount++;
  }
  return agrees ? unproven(restMines / Math.max(1, restCount)) : NaN;
}

function isProof(risk: number): boolean {
  return risk === 0 || risk === 1;
}

function unproven(risk: number): number {
  return Math.min(Math.max(risk, MARGIN), 1 - MARGIN);
}
