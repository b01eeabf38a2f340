import { cellName, type GameRecord, type Move } from '@minesweeper/core';
import type { Scene } from '../hint/scene.ts';
import { capitalised, inWords, percent, seconds } from '../phrases.ts';
import type { Judgement } from './judge.ts';

/** A judged open or chord. */
export interface Turn extends Judgement {
  readonly index: number;
  readonly move: Move;
  readonly isFatal: boolean;
}

const LONGEST_PAUSES = 3;

const isGuess = ({ verdict }: Turn): boolean => verdict.endsWith('guess');
const isMistake = ({ verdict }: Turn): boolean => verdict !== 'certain' && verdict !== 'good-guess';
const guesses = (count: number): string => `${inWords(count)} guess${count === 1 ? '' : 'es'}`;

function moveName({ move }: Turn): string {
  return `${move.action === 'chord' ? 'the chord at ' : ''}${cellName(move)}`;
}

export function moveText(turn: Turn, scene: Scene): string {
  return `${capitalised(verdictClause(turn, scene))}.`;
}

function verdictClause(turn: Turn, scene: Scene): string {
  const { verdict, ground, better, betterRisk = 0 } = turn;
  const name = moveName(turn);
  const risk = `${percent(turn.risk)} risk`;
  const instead =
    better === undefined
      ? ''
      : `${scene.name(better)} ${betterRisk === 0 ? 'was certain to be safe' : `ran a risk of only ${percent(betterRisk)}`}`;
  switch (verdict) {
    case 'certain':
      if (ground === 'first-move') return `${name} was the first move, which is always safe`;
      return ground === 'marked-start'
        ? `${name} was the marked start`
        : `${name} was certain to be safe`;
    case 'good-guess':
      if (ground === 'first-move')
        return `${name} was the first move, with nothing to go on (${risk})`;
      if (ground === 'coin-toss') return `${name} was a 50/50 that nothing could ever have settled`;
      if (ground === 'too-hard')
        return `${name} was played in a position too tangled to judge exactly (about ${risk})`;
      return `nothing was certain, and ${name} was a well-chosen guess (${risk})`;
    case 'poor-guess':
      return `a guess was needed, but ${name} was a poor one (${risk}) when ${instead}`;
    case 'needless-guess':
      return `${name} was a needless guess (${risk}) while ${instead}`;
    case 'provable-mine':
      return `${turn.move.action === 'chord' ? `a wrong flag made ${name} certain to hit a mine` : `${name} could be proven to be a mine`}, while ${instead}`;
  }
}

export function survivalOf(turns: readonly Turn[]): number {
  return turns.filter(isGuess).reduce((chance, { risk }) => chance * (1 - risk), 1);
}

export function summaryOf({ outcome }: GameRecord, turns: readonly Turn[], scene: Scene): string {
  const last = turns.at(-1);
  if (!last) return 'No cell was opened, so there is nothing to judge.';
  if (last.isFatal) {
    const cause = isMistake(last)
      ? 'Lost to an error'
      : last.ground === 'too-hard'
        ? 'Lost, perhaps to bad luck'
        : 'Lost to bad luck';
    return `${cause}: ${verdictClause(last, scene)}.`;
  }
  const taken = turns.filter(isGuess).length;
  const mistakes = turns.filter(isMistake).length;
  if (taken === 0)
    return outcome === 'won'
      ? 'Won by logic alone: every move was certain.'
      : 'Unfinished, and every move so far was certain.';
  return `${outcome === 'won' ? 'Won with' : 'Unfinished, after'} ${guesses(taken)}${faultsClause(mistakes, taken)}.`;
}

function faultsClause(mistakes: number, taken: number): string {
  if (mistakes === 0) return ' and no mistake';
  if (mistakes === taken) return taken === 1 ? ', which was a mistake' : ', each of them a mistake';
  return `, of which ${inWords(mistakes)} ${mistakes > 1 ? 'were mistakes' : 'was a mistake'}`;
}

export function notesOf(record: GameRecord, turns: readonly Turn[], scene: Scene): string[] {
  const notes: string[] = [];
  const mistakes = turns.filter(isMistake);
  const cost = (turn: Turn): number => (turn.isFatal ? Infinity : turn.risk - turn.bestRisk);
  const worst = mistakes.toSorted((a, b) => cost(b) - cost(a))[0] as Turn | undefined;
  if (worst?.better !== undefined) {
    const when = worst.isFatal
      ? ''
      : ` at ${seconds(worst.move.timeMs)}, in place of ${moveName(worst)},`;
    const why =
      worst.reason ??
      `Its risk was ${percent(worst.betterRisk ?? 0)}, against ${percent(worst.risk)}.`;
    notes.push(`The move to make${when} was ${scene.name(worst.better)}. ${why}`);
  }
  const taken = turns.filter(isGuess).length;
  if (taken > 0) {
    const which =
      taken === 1 ? 'the one guess' : taken === 2 ? 'both guesses' : `all ${guesses(taken)}`;
    notes.push(`The chance of surviving ${which} was ${percent(survivalOf(turns))}.`);
  }
  return [...notes, ...timeNotes(record, turns)];
}

function timeNotes({ timeMs }: GameRecord, turns: readonly Turn[]): string[] {
  const waits = turns
    .slice(1)
    .map((turn, i) => ({ turn, ms: turn.move.timeMs - turns[i].move.timeMs }));
  const longest = waits
    .toSorted((a, b) => b.ms - a.ms)
    .slice(0, LONGEST_PAUSES)
    .filter(({ ms }) => ms >= 100);
  if (longest.length === 0) return [];
  const guessing = waits.reduce((sum, { turn, ms }) => sum + (isGuess(turn) ? ms : 0), 0);
  const pauses = longest.map(({ turn, ms }) => `${seconds(ms)} before ${moveName(turn)}`);
  return [
    `Of ${seconds(timeMs)}, the most went on ${pauses.length > 1 ? 'these moves' : 'one move'}: ${pauses.join(', ')}.`,
    ...(guessing >= 100 ? [`Deciding on guesses took ${seconds(guessing)}.`] : []),
  ];
}
