import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/insights';
import { loading } from '@minesweeper/messages/tui-pages';
import type { ModeStarter, Progress } from '@minesweeper/play';
import {
  storedInsights,
  type Advice,
  type InsightsPage,
  type InsightsRow,
  type InsightsTable,
} from '@minesweeper/play/insights';
import { mistakes, puzzles } from '@minesweeper/play/learn';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, progressRow, table, type Row, type TableCell } from '../forms/rows.ts';
import { keyboardLesson } from './learn.ts';
import { reviewStored } from './stored-games.ts';

const BAR_WIDTH = 16;
/** Each tone has its own character, so that a bar can be read without colour. */
const BAR_PARTS = { good: '#', neutral: '=', bad: 'x' };

/** What costs the player most. Escape calls the work off, and what was done by then is kept. */
export class InsightsView extends Page {
  protected readonly title: Message = text.title();
  #progress: Progress = { message: loading() };
  #insights: InsightsPage | undefined;
  #hasBegun = false;

  enter(): void {
    if (this.#hasBegun) return;
    const { host } = this;
    const onProgress = (done: number, total: number): void => {
      this.#progress = { message: text.progress({ done, total }), fraction: done / (total || 1) };
      host.redraw();
    };
    this.#hasBegun = true;
    this.run(async (signal) => {
      const options = { player: host.state.player, signal, onProgress };
      this.#insights = await host.useStore((store) => storedInsights(store, host.coach, options));
    });
  }

  protected rows(): Row[] {
    if (!this.#insights) return [progressRow(this.#progress)];
    const { summary, adviceTitle, advice, tables } = this.#insights;
    return [
      paragraph(joined(summary)),
      ...(advice.length > 0 ? [GAP, paragraph(adviceTitle, 'heading')] : []),
      ...advice.flatMap((one) => this.#adviceRows(one)),
      ...tables.flatMap(tableRows),
    ];
  }

  #adviceRows({ kind, headline, evidence, example, lesson: id, theme }: Advice): Row[] {
    const show = (id: string, at: number): Row =>
      button(text.showExample(), () => this.run(() => reviewStored(this.host, id, at)), {
        shortcut: '',
      });
    const enter = (label: Message, mode: ModeStarter): Row =>
      button(label, () => this.host.play({ type: 'enter', mode, keepSave: true }), {
        shortcut: '',
      });
    return [
      GAP,
      paragraph(headline, 'record'),
      paragraph(joined(evidence)),
      ...(example
        ? [paragraph(example.caption, 'muted'), show(example.gameId, example.index)]
        : []),
      enter(text.openLesson(), keyboardLesson(id)),
      ...(theme ? [enter(text.openPuzzles(), puzzles({ theme }))] : []),
      ...(kind === 'errors' ? [enter(text.openMistakes(), mistakes())] : []),
    ];
  }
}

function tableRows({ title, columns, rows, notes }: InsightsTable): Row[] {
  const align = (column: number): TableCell['align'] => (column === 0 ? 'left' : 'right');
  const head = columns.map((text, i): TableCell => ({ text, style: 'muted', align: align(i) }));
  const body = rows.map(({ cells, bar }): TableCell[] => [
    ...cells.map((text, i) => ({ text, align: align(i) })),
    { text: barText(bar), style: 'hint' },
  ]);
  return [
    GAP,
    paragraph(title, 'heading'),
    table([[...head, { text: '' }], ...body]),
    ...notes.map((note) => paragraph(note, 'muted')),
  ];
}

/** Rounding the ends of the parts, and not their lengths, keeps full bars equally long. */
function barText(parts: InsightsRow['bar']): string {
  let end = 0;
  return parts.reduce(
    (bar, { tone, share }) => bar.padEnd(Math.round((end += share) * BAR_WIDTH), BAR_PARTS[tone]),
    '',
  );
}
