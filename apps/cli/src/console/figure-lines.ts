import { figuresOf, specOf, speedRows, type GameRecord } from '@minesweeper/core';
import { format, joined } from '@minesweeper/messages';
import { figureRows } from '@minesweeper/play';
import { boardTitle, dayTitle } from '@minesweeper/scores';
import { wrapped } from '../shell/fitting.ts';
import { columnsOf } from './printer.ts';

const INDENT = '    ';

/** A game's plain figures, and then its speed figures, each with its meaning beneath. */
export function figureLines(record: GameRecord, columns?: number): string[] {
  const plain = figureRows(record);
  const speed = speedRows(figuresOf(record));
  const lines = columnsOf([...plain, ...speed].map(({ name, value }) => [name, value].map(format)));
  return [
    format(joined([boardTitle(specOf(record)), dayTitle(record.date)], 'comma')),
    ...lines.slice(0, plain.length),
    '',
    ...speed.flatMap(({ meaning }, i) => [
      lines[plain.length + i],
      ...wrapped(format(meaning), columns && columns - INDENT.length).map((line) => INDENT + line),
    ]),
  ];
}
