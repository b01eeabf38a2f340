import { parseLayout } from '@minesweeper/formats';
import { makePositionCode, positionLink } from '@minesweeper/formats/position-code';
import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as positions from '@minesweeper/messages/positions';
import * as tuiText from '@minesweeper/messages/tui';
import * as text from '@minesweeper/messages/tui-pages';
import { givenBoard, openBoard, type Report } from '@minesweeper/play';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { button, field } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

/** Longer than the code of any board that can be played. */
const CODE_FIELD = { maxLength: 25_000 };

export class SharePage extends Page {
  protected readonly title: Message;
  protected override readonly control = 'share';
  protected override readonly tips: readonly KeyTip[] = [{ key: 'Enter', does: tuiText.copy() }];
  readonly #texts: (readonly [label: Message, text: string | undefined])[];
  readonly #notes: Message[];
  #copied: string | undefined;

  constructor(host: Host, report: Report & { type: 'share' | 'position' }) {
    super(host);
    const board = report.type === 'share' ? report : undefined;
    const positionCode = makePositionCode(report.position);
    this.title = board ? controls.share() : positions.title();
    this.#notes = [...(board ? [text.howToPlayCode()] : []), positions.use(), text.howToCopy()];
    this.#texts = [
      [text.copyText(), board && host.state.sheet?.copy],
      [text.copyCode(), board?.code],
      [text.copyChallenge(), board?.challenge],
      [positions.copyCode(), positionCode],
      [positions.copyLink(), positionLink(positionCode)],
    ];
  }

  protected rows(): Row[] {
    return [
      ...this.#texts.flatMap(([label, text]) => (text ? this.#copyable(label, text) : [])),
      ...this.#notes.map((note) => paragraph(note, 'muted')),
    ];
  }

  #copyable(label: Message, text: string): Row[] {
    const copy = (): void => this.host.copy((this.#copied = text));
    return [
      button(this.#copied === text ? tuiText.copied() : label, copy),
      paragraph(text, 'hint'),
      GAP,
    ];
  }
}

export class CodePage extends Page {
  protected readonly title: Message = text.enterCode();
  protected override readonly tips: readonly KeyTip[] = [{ key: 'Enter', does: tuiText.play() }];
  #code = '';

  constructor(host: Host, pasted?: string) {
    super(host);
    if (pasted) this.paste(pasted);
  }

  protected rows(): Row[] {
    const code = field(text.code(), this.#code, (code) => (this.#code = code), CODE_FIELD);
    return [paragraph(text.pasteCode()), GAP, code];
  }

  protected override submit(): void {
    this.focusOn(0);
    this.run(() => {
      const board = givenBoard(parseLayout(this.#code), 'code');
      this.host.play({ type: 'enter', mode: openBoard(board) });
    });
  }
}
