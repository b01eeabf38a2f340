// The parts of the Session's state that are words, as rows to show beside, under or over the board.
import { cellName, oddsText } from '@minesweeper/core';
import { format, joined } from '@minesweeper/messages';
import { howToPlay } from '@minesweeper/messages/controls';
import { paused } from '@minesweeper/messages/session';
import * as text from '@minesweeper/messages/tui';
import {
  keyName,
  keysOf,
  mouseHelp,
  remoteOdds,
  type OpenQuestion,
  type SessionState,
  type SheetTable,
} from '@minesweeper/play';
import type { Layout } from '../board/layout.ts';
import { COMPACT } from '../board/tiling.ts';
import { tipLine, type KeyTip } from '../drawing/key-bar.ts';
import type { NotesContent } from '../forms/notes.ts';
import { paragraph, progressRow, table, type Row, type TableCell } from '../forms/rows.ts';

/** Two keys that only this screen has, and only while a note names them. */
export const NAME_KEY = 't';
export const COPY_KEY = 'Ctrl+y';

type Press = (key: string) => void;

export function notesOf(state: SessionState, layout: Layout, press: Press): NotesContent {
  const { warning, sheet = {}, progress, notices, startNote, bot } = state;
  // A box on the board says that the game is paused, and the text to copy has a row of its own.
  const said = notices.filter(
    ({ message }) => message.id !== paused().id && format(message) !== sheet.copy,
  );
  const news = [
    ...(progress ? [progressRow(progress)] : []),
    ...said.map(({ message, tone }) => paragraph(message, tone)),
  ];
  // Under a board there is no room for a table, and nobody can turn pages against the clock.
  const isLive = sheet.stage !== undefined && state.phase !== 'waiting' && !layout.notes.beside;
  const rows = [
    warning && paragraph(warning, 'warning'),
    sheet.headline && paragraph(sheet.headline, 'record'),
    isLive && sheet.table && tableInALine(sheet.table),
    ...(sheet.lines ?? []).map((line) => paragraph(line)),
    ...news,
    startNote && paragraph(startNote, 'hint'),
    bot && paragraph(bot.message, 'muted'),
    state.showsOdds && layout.tiling === COMPACT && oddsLegend(state),
    !isLive && sheet.table && sheetTable(sheet.table),
    sheet.beforeCopy && paragraph(sheet.beforeCopy, 'record'),
    sheet.copy && copyable(sheet.copy, press),
    wantsName(state) && paragraph(text.askName({ key: NAME_KEY }), 'muted'),
  ].filter((row) => typeof row === 'object');
  return {
    rows: rows.length > 0 ? rows : idleNotes(state, layout),
    // A clock or a live table must not turn the page back while it is being read.
    subject: notices,
    lead: news.at(0),
  };
}

export function wantsName({ player, notices }: SessionState): boolean {
  return !player && notices.some(({ tone }) => tone === 'record');
}

export function questionRows({ message, yes, no }: OpenQuestion, press: Press): Row[] {
  const answers = [
    { key: 'y', does: yes },
    { key: 'n', does: no },
  ];
  return [paragraph(message, 'warning'), tipRows(answers, press)];
}

export function pausedRows({ settings }: SessionState): Row[] {
  const key = keyName(keysOf(settings).pause[0]);
  return [paragraph(text.paused(), 'heading'), paragraph(text.carriesOn({ key }), 'muted')];
}

function idleNotes({ phase, settings }: SessionState, { notes }: Layout): Row[] {
  if (phase === 'ready') {
    const key = keyName(keysOf(settings).menu[0]);
    return [paragraph(howToPlay()), paragraph(text.firstSteps({ key }), 'muted')];
  }
  // An empty column beside the board would look bare.
  return (notes.beside ? mouseHelp() : []).map(({ input, does }) =>
    together(paragraph(input), paragraph(does, 'muted')),
  );
}

/** Small cells have room for one digit only, so the note has the exact odds at the cursor. */
function oddsLegend({ scene, cursor }: SessionState): Row {
  const [here, remote] = [scene.oddsAt(cursor.x, cursor.y), remoteOdds(scene)];
  const cell = cellName(cursor);
  const exact = [
    here === undefined ? [] : text.oddsAtCursor({ cell, percent: oddsText(here) }),
    remote === undefined ? [] : text.remoteOdds({ percent: oddsText(remote) }),
  ].flat();
  return {
    lines: (context) =>
      paragraph(joined([...exact, text.tenths({ safe: context.glyphs.safe })])).lines(context),
  };
}

export function sheetTable({ head, rows }: SheetTable): Row {
  return {
    lines: (context) =>
      table([
        head.map((text): TableCell => ({ text, style: 'heading' })),
        ...rows.map((row) =>
          row.map(({ text, strong }): TableCell =>
            strong ? { text: joined([context.glyphs.star, text]), style: 'won' } : { text },
          ),
        ),
      ]).lines(context),
  };
}

function tableInALine({ rows }: SheetTable): Row {
  const words = rows.map((cells) => cells.map(({ text }) => format(text)).filter(Boolean));
  return {
    lines: (context) =>
      paragraph(words.map((row) => row.join(' ')).join(` ${context.glyphs.dot} `)).lines(context),
  };
}

function copyable(copy: string, press: Press): Row {
  return together(paragraph(copy, 'hint'), tipRows([{ key: COPY_KEY, does: text.copy() }], press));
}

function tipRows(tips: readonly KeyTip[], press: Press): Row {
  return { lines: (context) => tips.map((tip) => tipLine(tip, press, context)) };
}

/** One paragraph, which neither a gap nor the end of a page divides. */
function together(...rows: Row[]): Row {
  return { lines: (context) => rows.flatMap((row) => row.lines(context)) };
}
