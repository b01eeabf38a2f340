import {
  cellName,
  cellOfIndex,
  gridOf,
  toPair,
  type CellPair,
  type GameRecord,
  type JudgedMove,
  type Review,
  type WrongFlag,
} from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/review';
import { inEnglish, percent } from '../phrases.ts';
import { isMistake, judgeGame, type Step } from './judge-game.ts';
import { explained, type Explained } from './reasons.ts';
import { notesOf, summaryOf, survivalOf, turningPointOf, verdictOf } from './review-text.ts';

/** After so many mistakes, only a fatal one is worth the search for the simplest safe cell. */
const EXPLAINED_MISTAKES = 12;

const MOVES_PER_REPORT = 40;

/** Judges each open and chord by what was visible just before it, and finds the wrong flags. */
export function reviewGame(record: GameRecord, onProgress?: (fraction: number) => void): Review {
  const grid = record.mines && gridOf(record);
  const moves: Explained[] = [];
  const wrongFlags: WrongFlag[] = [];
  let mistakes = 0;
  for (const step of judgeGame(record)) {
    const { index, move, judged, position } = step;
    if (index % MOVES_PER_REPORT === MOVES_PER_REPORT - 1)
      onProgress?.(index / record.moves.length);
    if (move.action === 'flag' && !grid?.isMine(move.x, move.y)) wrongFlags.push(wrongFlagAt(step));
    if (!judged) continue;
    const explains = isMistake(judged) && (judged.isFatal || mistakes++ < EXPLAINED_MISTAKES);
    const found = explains ? explained(judged, step) : judged;
    if (found.better === undefined || !position.isFlag(found.better)) moves.push(found);
    else
      moves.push({
        ...found,
        flagOnBetter: grid?.isMineAtIndex(found.better) ? 'unproven' : 'wrong',
      });
  }

  const summary = summaryOf(record, moves);
  const notes = notesOf(record, moves, wrongFlags);
  const turningPoint = turningPointOf(moves);
  return {
    moves: moves.map((move) => judgedMove(record, move)),
    summary: english(summary),
    notes: notes.map((note) => english(note)),
    survival: survivalOf(moves),
    ...(turningPoint && { turningPoint: turningPoint.index }),
    wrongFlags,
    messages: { summary, notes },
  };
}

function judgedMove(record: GameRecord, judged: Explained): JudgedMove {
  const { index, move, risk, bestRisk, better, pattern } = judged;
  const pair = (cell: number): CellPair => toPair(cellOfIndex(cell, record.width));
  const verdict = verdictOf(record, judged);
  const reason = judged.whyMine ?? judged.whySafe;
  return {
    index,
    action: move.action,
    cell: [move.x, move.y],
    timeMs: move.timeMs,
    risk,
    bestRisk,
    verdict: judged.verdict,
    text: english(verdict),
    ...(better !== undefined && { better: pair(better) }),
    ...(reason && {
      reason: inEnglish(reason.sentences),
      proves: reason.proves.map(pair),
      because: reason.because.map(pair),
    }),
    ...(pattern && { pattern }),
    messages: reason ? { verdict, reason: reason.sentences } : { verdict },
  };
}

function wrongFlagAt({ index, move, position, judge }: Step): WrongFlag {
  const risk = judge.riskOf(move.y * position.spec.width + move.x);
  const cell = cellName(move);
  const verdict =
    risk === 0 ? text.flagOnSafeCell({ cell }) : text.flagWasAGuess({ cell, risk: percent(risk) });
  return {
    index,
    cell: toPair(move),
    timeMs: move.timeMs,
    risk,
    text: english(verdict),
    messages: { verdict },
  };
}
