import { styleText } from 'node:util';
import type { Advice, InsightsPage, InsightsRow, InsightsTable } from '@minesweeper/coach';
import { printable } from '@minesweeper/core';
import { format, joined, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/coach-commands';
import { alignColumns, textWidth } from '@minesweeper/scores/text';
import { positionLines } from '../console/position-lines.ts';
import { wrapped, type Screen } from '../shell/fitting.ts';

const INDENT = '   ';
const BAR_WIDTH = 20;
/** Each tone has its own character, so that a bar can be read without colour. */
const TONES = { good: ['#', 'green'], neutral: ['=', 'cyan'], bad: ['x', 'red'] } as const;

/** The advice, with the position of the costliest piece, and then the tables. */
export function insightsLines(page: InsightsPage, screen: Screen): string[] {
  const { summary, adviceTitle, advice, tables } = page;
  return [
    ...paragraph(summary, screen.columns),
    ...(advice.length > 0 ? ['', heading(adviceTitle, screen)] : []),
    ...advice.flatMap((one, rank) => adviceLines(one, rank, screen)),
    ...tables.flatMap((table) => ['', heading(table.title, screen), ...tableLines(table, screen)]),
  ];
}

function adviceLines(
  { headline, evidence, example, lesson, theme }: Advice,
  rank: number,
  screen: Screen,
): string[] {
  const columns = screen.columns && screen.columns - INDENT.length;
  const [first, ...body] = [...paragraph([headline], columns), ...paragraph(evidence, columns)];
  if (example) {
    const { position, cell, caption, file, gameId } = example;
    if (rank === 0)
      body.push('', ...positionLines(position, [['move', [cell]]], { ...screen, columns }), '');
    const command = `minesweeper review ${quoted(printable(file ?? gameId))}`;
    body.push(...paragraph([caption], columns), format(text.toSeeGame({ command })));
  }
  body.push(format(text.toLearn({ command: `minesweeper learn ${lesson}` })));
  if (theme) body.push(format(text.toTrain({ command: `minesweeper train --theme ${theme}` })));
  return ['', `${rank + 1}. ${first}`, ...body.map((line) => line && INDENT + line)];
}

function tableLines({ columns, rows, notes }: InsightsTable, screen: Screen): string[] {
  const width = screen.columns ?? Infinity;
  const [titles, ...lines] = alignColumns(
    [columns, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(format)),
    { align: 'l'.padEnd(columns.length, 'r'), flexible: 0, width },
  );
  const used = textWidth(titles) + 2;
  const barWidth = Math.min(BAR_WIDTH, width - used);
  const withBar = (line: string, i: number): string =>
    (line + ' '.repeat(used - textWidth(line)) + bar(rows[i], barWidth, screen)).trimEnd();
  return [
    titles,
    ...lines.map(withBar),
    ...(notes.length > 0 ? paragraph(notes, screen.columns) : []),
  ];
}

function bar({ bar: parts }: InsightsRow, width: number, { colour }: Screen): string {
  let end = 0;
  const drawn = parts.map(({ tone, share }) => {
    // Rounding the ends, not the lengths, keeps full bars equally long.
    const length = -Math.round(end * width) + Math.round((end += share) * width);
    const [character, style] = TONES[tone];
    const part = character.repeat(Math.max(0, length));
    return colour && part ? styleText(style, part, { validateStream: false }) : part;
  });
  return drawn.join('');
}

function heading(title: Value, { colour }: Screen): string {
  return colour ? styleText('bold', format(title), { validateStream: false }) : format(title);
}

function paragraph(sentences: readonly Value[], columns?: number): string[] {
  return wrapped(format(joined(sentences)), columns);
}

/** A file's name as one word of a command that the reader may paste into a shell. */
function quoted(name: string): string {
  if (process.platform === 'win32') return /^[\w./\\:-]+$/.test(name) ? name : `"${name}"`;
  return /^[\w./-]+$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}
