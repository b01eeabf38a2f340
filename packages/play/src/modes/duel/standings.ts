import { comparePerformances, type Performance } from '@minesweeper/core';
import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/modes';
import * as units from '@minesweeper/messages/units';
import { playerTitle, timeText } from '@minesweeper/scores';
import type { SheetTable } from '../mode.ts';

export function describeTurn({ cleared, timeMs, clicks }: Performance): Message {
  return cleared < 1
    ? text.duelLost({ percent: Math.floor(cleared * 100) })
    : text.duelWon({ time: timeText(timeMs), clicks: units.clicks({ count: clicks }) });
}

/** A row for each round so far, with the better turn of a finished round stressed. */
export function standingsOf(players: readonly string[], turns: readonly Performance[]): SheetTable {
  const rows = roundsOf(turns).map((round, index) => [
    { text: text.duelRound({ round: index + 1 }) },
    ...players.map((_, side) => ({
      text: side < round.length ? describeTurn(round[side]) : verbatim(''),
      strong: winnerOf(round) === side,
    })),
  ]);
  return { head: [verbatim(''), ...players.map(playerTitle)], rows };
}

export function verdictOf(players: readonly string[], turns: readonly Performance[]): Message {
  const winners = roundsOf(turns).map(winnerOf);
  const [first, second] = [0, 1].map((side) => winners.filter((winner) => winner === side).length);
  if (first === second) return text.duelDraw();
  return text.duelWinner({ player: playerTitle(players[Number(second > first)]) });
}

function roundsOf(turns: readonly Performance[]): Performance[][] {
  return Array.from({ length: Math.ceil(turns.length / 2) }, (_, i) =>
    turns.slice(2 * i, 2 * i + 2),
  );
}

function winnerOf(round: readonly Performance[]): number | undefined {
  const lead = round.length === 2 ? comparePerformances(round[0], round[1]) : 0;
  return lead === 0 ? undefined : Number(lead < 0);
}
