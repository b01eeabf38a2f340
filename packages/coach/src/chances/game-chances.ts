import type { CellPair, GameRecord, JudgedMove } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/chances';
import {
  exactly,
  winChance,
  type Estimate,
  type MoveChance,
  type WinChance,
} from '@minesweeper/solver';
import { reviewGame } from '../review/review-game.ts';
import { chanceText, isClearlyWorse, nameOf, pointsOf } from './chance-text.ts';
import { momentsOf, type Moment } from './moments.ts';

/** The win chance once the first `moveCount` of a record's moves had been made. */
export interface ChancePoint extends Estimate {
  readonly moveCount: number;
  readonly message: Message;
}

export interface WeighedGuess {
  /** Its place in the record's moves. */
  readonly index: number;
  readonly cell: CellPair;
  /** The win chance that it left, before it was known how it turned out. */
  readonly chance: Estimate;
  /** What it gave away against the best move. */
  readonly cost: Estimate;
  /** The best move, given only when the cost is beyond the noise. */
  readonly better?: CellPair;
  /** The win chance once it had turned out, less `chance`. */
  readonly luck: Estimate;
  readonly message: Message;
}

export interface GameChances {
  /** The win chance after the first move, and as the game went on. */
  readonly curve: readonly ChancePoint[];
  readonly guesses: readonly WeighedGuess[];
  readonly summary: readonly Message[];
}

export interface GameChancesOptions {
  /** The solver's steps for the whole game. */
  readonly budget?: number;
  readonly onProgress?: (fraction: number) => void;
}

/** About three seconds. */
const DEFAULT_STEPS = 24_000_000;
const STAGES = 8;
const MAX_GUESSES = 24;
/** Even a rough win chance reads every cell, so a large board gets fewer of them. */
const MAX_CELLS_READ = 400_000;
/** A guess has several moves to compare, and gets this many times the steps of another position. */
const GUESS_SHARE = 3;

/** The win chance over a game, and for each guess what it cost and how much was luck. */
export function gameChances(
  record: GameRecord,
  { budget = DEFAULT_STEPS, onProgress }: GameChancesOptions = {},
): GameChances {
  if (!record.mines) return { curve: [], guesses: [], summary: [] };
  const affordable = Math.ceil(MAX_CELLS_READ / (record.width * record.height));
  // The first move has no position to be judged by.
  const taken = reviewGame(record).moves.filter(({ risk }, i) => i > 0 && risk > 0);
  const weighed = mostTelling(taken, Math.min(MAX_GUESSES, affordable));
  const moments = momentsOf(record, weighed, Math.min(STAGES, affordable));

  const shareOf = ({ guess }: Moment): number => (guess ? GUESS_SHARE : 1);
  const shares = moments.reduce((sum, moment) => sum + shareOf(moment), 0);
  const chances = moments.map((moment, i) => {
    onProgress?.(i / moments.length);
    return chanceAt(moment, record, (budget * shareOf(moment)) / shares);
  });
  const curve = chances.map((chance, i) => pointOf(moments[i].moveCount, chance));
  if (record.outcome !== 'unfinished')
    curve.push(pointOf(record.moves.length, exactly(Number(record.outcome === 'won'))));

  const guesses = moments.flatMap(({ guess }, i) =>
    guess ? weigh(guess, chances[i], curve[i + 1]) : [],
  );
  // Opening a provable mine has a cost, and so its own line, but the summary counts only guesses.
  const mine = weighed.find(({ verdict }) => verdict === 'provable-mine');
  const counted = guesses.filter(({ index }) => index !== mine?.index);
  return { curve, guesses, summary: summaryOf(curve, counted, taken.length - weighed.length) };
}

function pointOf(moveCount: number, chance: Estimate): ChancePoint {
  const { value, interval, exact } = chance;
  return {
    moveCount,
    value,
    interval,
    exact,
    message: text.atMove({ move: moveCount, chance: chanceText(chance) }),
  };
}

/** The last guess, which may have ended the game, and the riskiest of the others. */
function mostTelling(guesses: readonly JudgedMove[], count: number): JudgedMove[] {
  const others = guesses.slice(0, -1).sort((a, b) => b.risk - a.risk);
  return [...guesses.slice(-1), ...others].slice(0, count);
}

function chanceAt({ position, guess }: Moment, { rules }: GameRecord, budget: number): WinChance {
  const options = { budget, candidates: guess ? 2 : 1, moves: guess ? [guess.cells] : [] };
  if (!rules.noGuess) return winChance(position, options);
  // Logic alone clears such a board from any position, so a move can only lose its own risk.
  const moves = winChance(position, { ...options, budget: 0, candidates: 1 })
    .moves.map((move) => ({
      ...move,
      ...exactly(1 - move.risk),
      cost: exactly(move.risk),
      worse: move.risk > 0,
    }))
    .sort((a, b) => a.risk - b.risk);
  return { ...exactly(1), moves, playOuts: 0 };
}

function weigh(
  { move: { index, cell, bestRisk, better: advised }, cells }: NonNullable<Moment['guess']>,
  { moves }: WinChance,
  after: Estimate,
): WeighedGuess {
  const key = cells.map(({ x, y }) => [x, y]).join();
  const played = moves.find((move) => move.cells.join() === key) as MoveChance;
  const { value, interval, exact, cost } = played;
  // All safe cells are equally good, so the one that the review explains is the one to name.
  const best = advised && bestRisk === 0 && moves[0].risk === 0 ? advised : moves[0].cells[0];
  const better = isClearlyWorse(played) ? best : undefined;
  const luck = difference(after, played);
  const values = { cell: nameOf(cell), chance: chanceText(played) };
  const verdict = better
    ? text.costlyGuess({
        ...values,
        points: pointsOf(cost.value),
        best: nameOf(better),
        bestChance: chanceText(moves[0]),
      })
    : text.soundGuess(values);
  const message = joined(played.risk === 1 ? [verdict] : [verdict, luckText(luck)]);
  return { index, cell, chance: { value, interval, exact }, cost, better, luck, message };
}

/** The two are estimated apart, so their errors add as squares. */
function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  const below = Math.hypot(a.value - a.interval[0], b.interval[1] - b.value);
  const above = Math.hypot(a.interval[1] - a.value, b.value - b.interval[0]);
  return { value, interval: [value - below, value + above], exact: a.exact && b.exact };
}

function luckText({ value, interval: [low, high] }: Estimate): Message {
  const points = pointsOf(value);
  if (points === 0 || (low <= 0 && high >= 0)) return text.unclearLuck();
  return value > 0 ? text.goodLuck({ points }) : text.badLuck({ points });
}

function summaryOf(
  curve: readonly ChancePoint[],
  guesses: readonly WeighedGuess[],
  left: number,
): Message[] {
  if (curve.length === 0) return [];
  const costly = guesses.filter(({ better }) => better);
  const points = Math.max(...costly.map(({ cost }) => pointsOf(cost.value)));
  const cost = costly.length > 0 ? text.someCost({ count: costly.length, points }) : text.noCost();
  return [
    text.afterFirstMove({ chance: chanceText(curve[0]) }),
    ...(guesses.length > 0 ? [cost] : []),
    ...(left > 0 ? [text.notWeighed({ count: left })] : []),
  ];
}
