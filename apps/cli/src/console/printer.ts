import { cellName, cellOfIndex, printable } from '@minesweeper/core';
import { decimal, format, joined, listOf, type Message, type Value } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import {
  fatalCellsMessage,
  type Choice,
  type Notice,
  type SessionState,
  type Sheet,
  type SheetTable,
  type Tone,
} from '@minesweeper/play';
import { alignColumns } from '@minesweeper/scores/text';
import { wrapped, type Screen } from '../shell/fitting.ts';
import { wantsColour } from '../shell/output.ts';
import { boardLines } from './board-lines.ts';
import type { Streams } from './keyboard.ts';

const CLEAR_SCREEN = '\x1b[H\x1b[2J\x1b[3J';

/** A message as a terminal may show it: a name in it cannot move the cursor or change a colour. */
export function worded(value: Value): string {
  return printable(format(value));
}

/** Prints the parts of a Session's state. Text cannot be redrawn, so it prints each notice only once. */
export class Printer {
  readonly #output: Streams['output'];
  readonly #printed = new WeakSet<Notice>();
  #lastSheet = '';
  #warned = false;

  constructor(output: Streams['output']) {
    this.#output = output;
  }

  get screen(): Screen {
    return { colour: wantsColour(this.#output), columns: this.#output.columns };
  }

  print(...lines: string[]): void {
    this.#output.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Prints sentences. A terminal would break them mid-word, so there they are wrapped first. */
  say(...messages: Message[]): void {
    this.print(...messages.flatMap((message) => wrapped(worded(message), this.#output.columns)));
  }

  clearScreen(): void {
    this.print(CLEAR_SCREEN);
    this.#lastSheet = '';
  }

  status({ timeMs, minesLeft, clicks, assisted }: SessionState): void {
    const time = decimal(Math.floor(timeMs / 100) / 10, 1);
    const status = worded(text.status({ time, mines: minesLeft, clicks }));
    this.print(assisted ? `${status}  ${worded(text.assisted())}` : status);
  }

  board({ scene, ending }: SessionState): void {
    const solution = ending?.won || ending?.exploded.length ? ending.grid : undefined;
    this.print(...boardLines(scene, { ...this.screen, solution }), '');
  }

  notices({ notices, warning }: SessionState, except?: Tone): void {
    if (warning && !this.#warned) console.error(worded(warning));
    this.#warned = warning !== undefined;
    for (const notice of notices) {
      const isDue = !this.#printed.has(notice) && notice.tone !== except;
      if (isDue && notice.tone === 'warning') console.error(worded(notice.message));
      else if (isDue) this.say(notice.message);
      this.#printed.add(notice);
    }
  }

  /** Prints the mode's standing text if it has changed. The headline can be left for a prompt. */
  sheet({ sheet = {}, gameNumber }: SessionState, { headline = true } = {}): void {
    const lines = this.#sheetLines({
      ...sheet,
      headline: headline ? sheet.headline : undefined,
    });
    const printed = [gameNumber, ...lines].join('\n');
    if (printed !== this.#lastSheet) this.print(...lines);
    this.#lastSheet = printed;
  }

  /** What to type for each of the mode's own choices. */
  choices(choices: readonly Choice[]): void {
    const rows = choices.map(({ id, label }) => [`  ${id}`, worded(label)]);
    if (rows.length > 0) this.print(...columnsOf(rows));
  }

  /** The end of a game. `keys` tells what can be pressed after a mine. */
  result(state: SessionState, keys?: Message): void {
    const { scene, ending } = state;
    this.status(state);
    if (!ending?.exploded.length) {
      this.board(state);
      return this.#news(state);
    }
    const wrong = Array.from({ length: scene.width * scene.height }, (_, i) =>
      cellOfIndex(i, scene.width),
    )
      .filter(({ x, y }) => scene.lookAt(x, y) === 'wrong-flag')
      .map(cellName);
    if (wrong.length > 0) this.print(worded(text.wrongFlags({ cells: listOf(wrong, 'comma') })));
    this.#news(state, 'lost');
    this.print(worded(joined([fatalCellsMessage(ending.exploded), ...(keys ? [keys] : [])])));
    this.board(state);
    this.print(worded(text.hitMine()));
  }

  /** The notices of a game that has ended, and any text that its result gives to share. */
  #news(state: SessionState, except?: Tone): void {
    this.notices(state, except);
    if (state.sheet?.beforeCopy) this.sheet(state);
  }

  #sheetLines({ headline, lines = [], table, beforeCopy, copy }: Sheet): string[] {
    const sentences = [...(headline ? [headline] : []), ...lines];
    return [
      ...sentences.flatMap((sentence) => wrapped(worded(sentence), this.#output.columns)),
      ...(table ? [...tableLines(table), ''] : []),
      ...(beforeCopy ? [worded(beforeCopy)] : []),
      ...(copy ? [printable(copy)] : []),
    ];
  }
}

/** A star stands in for the stress that a screen would give a cell. */
export function tableLines({ head, rows }: SheetTable): string[] {
  const body = rows.map((row) =>
    row.map(({ text, strong }) => worded(text) + (strong ? ' *' : '')),
  );
  return columnsOf([head.map(worded), ...body]);
}

export function columnsOf(rows: readonly (readonly string[])[]): string[] {
  return alignColumns(rows, { align: 'l'.repeat(rows[0].length), flexible: 1, width: Infinity });
}
