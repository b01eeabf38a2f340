import {
  boardAfter,
  cellName,
  fromPair,
  type GameRecord,
  type JudgedMove,
  type Review,
  type WrongFlag,
} from '@minesweeper/core';
import { format, joined, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { commandLabel, describeRecordedMove, verdictLabel } from '@minesweeper/play';
import { oddsText, timeText } from '@minesweeper/scores';
import { textWidth } from '@minesweeper/scores/text';
import { wrapped, type Screen } from '../shell/fitting.ts';
import { positionLines } from './position-lines.ts';

export interface PrintedReview {
  readonly lines: string[];
  /** How many moves had been made at the position shown, if one is. */
  readonly turningPoint?: number;
}

/** The width of each column but the last. The one that is negative lines up on the left. */
const WIDTHS = [4, -11, 9, 4, 5];

/** The summary, the guesses and mistakes (or `all` moves), and the board where the game turned. */
export function reviewLines(
  record: GameRecord,
  review: Review,
  { all = false, ...screen }: Screen & { all?: boolean },
): PrintedReview {
  const { messages, moves, wrongFlags, turningPoint } = review;
  const lines = [messages.summary, ...messages.notes].flatMap((line) =>
    wrapped(format(line), screen.columns),
  );
  const listed = [...moves.filter(({ verdict }) => all || verdict !== 'certain'), ...wrongFlags];
  if (listed.length > 0) {
    const titles = [
      text.moveColumn(),
      '',
      text.timeColumn(),
      text.riskColumn(),
      text.leastColumn(),
      text.verdictColumn(),
    ];
    lines.push('', row(titles));
    for (const move of listed.sort((a, b) => a.index - b.index)) lines.push(moveRow(record, move));
  }
  const move = moves.find(({ index }) => index === turningPoint);
  return move
    ? { lines: [...lines, '', ...turningPointLines(record, move, screen)], turningPoint }
    : { lines };
}

function turningPointLines(record: GameRecord, move: JudgedMove, screen: Screen): string[] {
  const { index, cell, better, because = [], verdict, messages } = move;
  const caption = [
    describeRecordedMove(record, index, messages.verdict),
    // The reason for the better move is in the notes already.
    ...(verdict === 'provable-mine' ? (messages.reason ?? []) : []),
  ];
  const position = boardAfter(record, index).view.toPosition();
  return [
    ...positionLines(
      position,
      [
        ['because', because],
        ['suggested', better ? [better] : []],
        ['move', [cell]],
      ],
      screen,
    ),
    '',
    ...wrapped(format(joined(caption)), screen.columns),
  ];
}

function moveRow({ moves }: GameRecord, move: JudgedMove | WrongFlag): string {
  const made = [String(move.index + 1), commandLabel(moves[move.index]), timeText(move.timeMs)];
  if (!('verdict' in move)) return row([...made, '', '', text.wrongFlag()]);
  const { risk, bestRisk, better } = move;
  const verdict = verdictLabel(move.verdict);
  const judgement = better
    ? text.withBetter({ verdict, better: cellName(fromPair(better)) })
    : verdict;
  return row([...made, `${oddsText(risk)}%`, `${oddsText(bestRisk)}%`, judgement]);
}

function row(cells: readonly Value[]): string {
  const padded = cells.map(format).map((cell, i) => {
    const width = WIDTHS.at(i) ?? 0;
    const padding = ' '.repeat(Math.max(0, Math.abs(width) - textWidth(cell)));
    return width < 0 ? cell + padding : padding + cell;
  });
  return padded.join('  ');
}
