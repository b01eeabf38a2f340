import { parseLayout } from '@minesweeper/formats';
import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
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
  protected readonly title: Message = controls.share();
  protected override readonly control = 'share';
  protected override readonly tips: readonly KeyTip[] = [{ key: 'Enter', does: tuiText.copy() }];
  readonly #texts: (readonly [label: Message, text: string | undefined])[];
  #copied: string | undefined;

  constructor(host: Host, { code, challenge }: Report & { type: 'share' }) {
    super(host);
    this.#texts = [
      [text.copyText(), host.state.sheet?.copy],
      [text.copyCode(), code],
      [text.copyChallenge(), challenge],
    ];
  }

  protected rows(): Row[] {
    return [
      ...this.#texts.flatMap(([label, text]) => (text ? this.#copyable(label, text) : [])),
      paragraph(text.howToPlayCode(), 'muted'),
      paragraph(text.howToCopy(), 'muted'),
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
