import {
  cellName,
  cellOfIndex,
  fromPair,
  type GameRecord,
  type Size,
  type WrongFlag,
} from '@minesweeper/core';
import { joined, listOf, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/review';
import { inWords, percent, seconds } from '../phrases.ts';
import { isGuess, isMistake, type Judged } from './judge-game.ts';
import type { Explained } from './reasons.ts';

const LONGEST_WAITS = 3;

type Values = Parameters<typeof text.poorGuess>[0];
type Wording = (values: Values) => Message;

/** The sentence for a move that was not certain: by itself, and as the summary of a loss. */
function wordingsOf({ verdict, ground }: Judged): readonly [Wording, Wording] {
  if (verdict === 'poor-guess') return [text.poorGuess, text.lostToPoorGuess];
  if (verdict === 'needless-guess') return [text.needlessGuess, text.lostToNeedlessGuess];
  if (verdict === 'provable-mine') return [text.provableMine, text.lostToProvableMine];
  if (ground === 'first-move') return [text.blindFirstMove, text.lostToFirstMove];
  if (ground === 'coin-toss') return [text.coinToss, text.lostToCoinToss];
  if (ground === 'too-hard') return [text.tooHard, text.lostTooHard];
  return [text.goodGuess, text.lostToGoodGuess];
}

function named({ move }: Judged): Pick<Values, 'action' | 'cell'> {
  return { action: move.action, cell: cellName(move) };
}

function valuesOf({ width }: Size, judged: Judged): Values {
  const { risk, ground, better, betterRisk = 0 } = judged;
  return {
    ...named(judged),
    risk: percent(risk, ground !== 'nearby'),
    better: better === undefined ? '' : cellName(cellOfIndex(better, width)),
    betterIs: betterRisk === 0 ? 'safe' : 'risky',
    betterRisk: percent(betterRisk),
  };
}

/** A flagged cell is never recommended without a word about its flag. */
function aboutTheFlag({ flagOnBetter }: Explained, { better: cell }: Values): Message[] {
  if (!flagOnBetter) return [];
  return [flagOnBetter === 'wrong' ? text.flagWasWrong({ cell }) : text.flagWasUnproven({ cell })];
}

function worded(wording: Wording, size: Size, judged: Explained): Message {
  const values = valuesOf(size, judged);
  const flag = aboutTheFlag(judged, values);
  return flag.length > 0 ? joined([wording(values), ...flag]) : wording(values);
}

export function verdictOf(size: Size, judged: Explained): Message {
  if (judged.verdict !== 'certain') return worded(wordingsOf(judged)[0], size, judged);
  if (judged.ground === 'first-move') return text.firstMove(named(judged));
  return (judged.ground === 'marked-start' ? text.markedStart : text.certain)(named(judged));
}

export function survivalOf(moves: readonly Judged[]): number {
  return moves.filter(isGuess).reduce((chance, { risk }) => chance * (1 - risk), 1);
}

function worstMistakeOf(moves: readonly Explained[]): Explained | undefined {
  const cost = ({ isFatal, risk, bestRisk }: Judged): number =>
    isFatal ? Infinity : risk - bestRisk;
  return moves
    .filter(isMistake)
    .sort((a, b) => cost(b) - cost(a))
    .at(0);
}

export function turningPointOf(moves: readonly Judged[]): Judged | undefined {
  const last = moves.at(-1);
  return last?.isFatal ? last : worstMistakeOf(moves);
}

export function summaryOf(record: GameRecord, moves: readonly Explained[]): Message {
  const last = moves.at(-1);
  if (!last) return text.nothingOpened();
  if (last.isFatal) return worded(wordingsOf(last)[1], record, last);
  const isWon = record.outcome === 'won';
  const count = moves.filter(isGuess).length;
  if (count === 0) return isWon ? text.wonByLogic() : text.certainSoFar();
  const mistakes = moves.filter(isMistake).length;
  const every = count === 1 ? 'only' : 'all';
  return (isWon ? text.wonWithGuesses : text.guessesSoFar)({
    count,
    countWord: inWords(count),
    faults: mistakes === 0 ? 'none' : mistakes === count ? every : 'some',
    mistakes,
    mistakesWord: inWords(mistakes),
  });
}

export function notesOf(
  record: GameRecord,
  moves: readonly Explained[],
  wrongFlags: readonly WrongFlag[],
): Message[] {
  const notes: Message[] = [];
  const worst = worstMistakeOf(moves);
  if (worst?.better !== undefined) notes.push(moveToMake(record, worst));
  const flag = wrongFlags.at(-1);
  if (flag) {
    const cell = cellName(fromPair(flag.cell));
    notes.push(text.wrongFlags({ count: wrongFlags.length, cell, move: flag.index + 1 }));
  }
  const count = moves.filter(isGuess).length;
  if (count > 0)
    notes.push(
      text.survival({ count, countWord: inWords(count), chance: percent(survivalOf(moves)) }),
    );
  return [...notes, ...timeNotes(record, moves)];
}

function moveToMake(size: Size, mistake: Explained): Message {
  const values = valuesOf(size, mistake);
  return joined([
    mistake.isFatal
      ? text.moveToMake(values)
      : text.earlierMoveToMake({ ...values, time: seconds(mistake.move.timeMs) }),
    ...aboutTheFlag(mistake, values),
    ...(mistake.whySafe?.sentences ?? [text.lesserRisk(values)]),
  ]);
}

function timeNotes({ timeMs }: GameRecord, moves: readonly Judged[]): Message[] {
  const waits = moves
    .slice(1)
    .map((judged, i) => ({ judged, ms: judged.move.timeMs - moves[i].move.timeMs }));
  const longest = waits
    .toSorted((a, b) => b.ms - a.ms)
    .slice(0, LONGEST_WAITS)
    .filter(({ ms }) => ms >= 100)
    .map(({ judged, ms }) => text.wait({ ...named(judged), time: seconds(ms) }));
  if (longest.length === 0) return [];
  const guessing = waits.reduce((sum, { judged, ms }) => sum + (isGuess(judged) ? ms : 0), 0);
  return [
    text.longestWaits({
      time: seconds(timeMs),
      count: longest.length,
      waits: listOf(longest, 'comma'),
    }),
    ...(guessing >= 100 ? [text.guessingTime({ time: seconds(guessing) })] : []),
  ];
}
