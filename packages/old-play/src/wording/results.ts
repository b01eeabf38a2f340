import { cellName, paceOf, type Cell, type Challenge, type GameRecord } from '@minesweeper/core';
import { counted, timeText } from './figures.ts';

export function winText(record: GameRecord): string {
  const { timeMs, clicks, bbbv, bbbvPerSecond, efficiency } = paceOf(record);
  const winner = record.assists.includes('bot') ? 'The bot won' : 'You won';
  const assisted = record.assists.length > 0 ? ' (assisted)' : '';
  const pace = `3BV ${bbbv}, ${bbbvPerSecond.toFixed(2)} 3BV/s, efficiency ${Math.round(efficiency)}%`;
  return `${winner} in ${timeText(timeMs)} with ${counted(clicks, 'click')}${assisted}. ${pace}.`;
}

export function fatalCellText(exploded: readonly Cell[]): string {
  return `${exploded.map(cellName).join(' and ')} ${exploded.length > 1 ? 'were mines' : 'was a mine'}.`;
}

export function lossText(exploded: readonly Cell[]): string {
  return `Better luck next time. ${fatalCellText(exploded)}`;
}

export function challengeText({ timeMs, clicks }: Challenge): string {
  return `The challenge: beat ${timeText(timeMs)} and ${counted(clicks, 'click')}.`;
}

export function challengeResultText(record: GameRecord, challenge: Challenge): string {
  const target = `${timeText(challenge.timeMs)} and ${counted(challenge.clicks, 'click')}`;
  const lead = challenge.timeMs - record.timeMs || challenge.clicks - paceOf(record).clicks;
  if (record.outcome !== 'won' || lead < 0) return `The challenge of ${target} stands.`;
  if (record.assists.length > 0) return `The challenge of ${target} stands, since you had help.`;
  return `You ${lead > 0 ? 'beat' : 'matched'} the challenge of ${target}.`;
}
