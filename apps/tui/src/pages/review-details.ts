// The parts of a review that need more room than there is beside or under a board.
import { figuresOf, speedRows, type GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { keyHelp } from '@minesweeper/messages/chances';
import { review as reviewTitle } from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/tui';
import { describeRecordedMove, figureRows, type Playback } from '@minesweeper/play';
import type { Host } from '../app/view.ts';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, table, type Row, type TableCell } from '../forms/rows.ts';
import { WinChancePage } from './win-chance.ts';

/** The summary, the move that is showing with its reason, and a way to each guess and mistake. */
export class ReviewPage extends Page {
  protected readonly title: Message = reviewTitle();
  readonly #playback: Playback;
  readonly #seek: (move: number) => void;

  constructor(host: Host, playback: Playback, seek: (move: number) => void) {
    super(host);
    this.#playback = playback;
    this.#seek = seek;
  }

  protected rows(): Row[] {
    const { review, record, caption, judged } = this.#playback;
    if (!review) return [paragraph(caption, 'hint')];
    const notable = [
      ...review.moves.filter(({ verdict }) => verdict !== 'certain'),
      ...review.wrongFlags,
    ];
    const goTo = (index: number): void => {
      this.#seek(index);
      this.host.back();
    };
    return [
      paragraph(review.messages.summary, 'record'),
      ...review.messages.notes.map((note) => paragraph(note)),
      GAP,
      ...[caption, ...(judged?.messages.reason ?? [])].map((line) => paragraph(line, 'hint')),
      ...(notable.length > 0 ? [GAP, paragraph(text.notableMoves(), 'heading')] : []),
      ...notable
        .sort((a, b) => a.index - b.index)
        .map(({ index, messages }) =>
          button(describeRecordedMove(record, index, messages.verdict), () => goTo(index)),
        ),
      GAP,
      button(keyHelp(), () => this.#showWinChance()),
    ];
  }

  #showWinChance(): void {
    this.host.back();
    this.host.open(new WinChancePage(this.host, this.#playback, this.#seek));
  }
}

export class FiguresPage extends Page {
  protected readonly title: Message = text.figures();
  readonly #rows: Row[];

  constructor(host: Host, record: GameRecord) {
    super(host);
    const plain = figureRows(record).map(({ name, value }): TableCell[] => [
      { text: name },
      { text: value, style: 'heading', align: 'right' },
    ]);
    const half = Math.ceil(plain.length / 2);
    const speed = speedRows(figuresOf(record)).map(({ name, value, meaning }): TableCell[] => [
      { text: name },
      { text: value, style: 'heading', align: 'right' },
      { text: meaning, style: 'muted' },
    ]);
    this.#rows = [
      table(plain.slice(0, half).map((cells, i) => [...cells, ...(plain.at(half + i) ?? [])])),
      GAP,
      paragraph(text.speedFigures(), 'heading'),
      table(speed),
    ];
  }

  protected rows(): Row[] {
    return this.#rows;
  }
}
