import {
  cellName,
  fromPair,
  type GameRecord,
  type JudgedMove,
  type Review,
} from '@minesweeper/core';
import { oddsText, timeText } from '@minesweeper/old-play';
import { Playback, VERDICT_LABELS } from '@minesweeper/old-play/playback';
import { wrapped, type Screen } from '../shell/fitting.ts';
import { boardLines } from './board-lines.ts';

export interface PrintedReview {
  readonly lines: string[];
  /** How many moves had been made at the position shown, if one is. */
  readonly turningPoint?: number;
}

/** The summary, the guesses and mistakes (or `all` moves), and the board where the game turned. */
export function reviewLines(
  record: GameRecord,
  review: Review,
  { all = false, ...screen }: Screen & { all?: boolean },
): PrintedReview {
  const lines = [review.summary, ...review.notes].flatMap((line) => wrapped(line, screen.columns));
  const listed = review.moves.filter(({ verdict }) => all || verdict !== 'certain');
  if (listed.length > 0)
    lines.push('', row('Move', '', 'Time', 'Risk', 'Least', 'Verdict'), ...listed.map(moveRow));

  const playback = new Playback(record, () => undefined);
  playback.setReview(review);
  playback.seekTurningPoint();
  if (!playback.judged) return { lines };
  lines.push('', `Mines left ${playback.minesLeft}`, ...boardLines(playback, screen));
  lines.push('', ...wrapped(playback.caption, screen.columns));
  return { lines, turningPoint: playback.moveCount };
}

function moveRow({
  index,
  action,
  cell,
  timeMs,
  risk,
  bestRisk,
  verdict,
  better,
}: JudgedMove): string {
  const judgement =
    VERDICT_LABELS[verdict] + (better ? `; better: ${cellName(fromPair(better))}` : '');
  const move = `${action} ${cellName(fromPair(cell))}`;
  return row(
    String(index + 1),
    move,
    timeText(timeMs),
    `${oddsText(risk)}%`,
    `${oddsText(bestRisk)}%`,
    judgement,
  );
}

function row(
  number: string,
  move: string,
  time: string,
  risk: string,
  least: string,
  verdict: string,
): string {
  return [
    number.padStart(4),
    move.padEnd(11),
    time.padStart(9),
    risk.padStart(4),
    least.padStart(5),
    verdict,
  ].join('  ');
}
