import { messageOf } from '@minesweeper/core';
import { layoutPlan, type Share } from '@minesweeper/old-play';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { chop } from '../drawing/text.ts';
import { Page } from '../forms/page.ts';
import { button, field, GAP, paragraph, type Row } from '../forms/rows.ts';

/** Longer than the code of any board that can be played. */
const MAX_CODE_LENGTH = 25_000;

export class SharePage extends Page {
  protected readonly title: string = 'Share this board';
  protected override readonly control = 'code';
  protected override readonly tips: readonly KeyTip[] = [{ input: 'Enter', does: 'Copy' }];
  readonly #texts: (readonly [what: string, text: string | undefined])[];
  #copied: string | undefined;

  constructor(host: Host, { code, challenge }: Share, dailyLine?: string) {
    super(host);
    this.#texts = [
      ['the daily result, which spoils nothing', dailyLine],
      ['the code of this board', code],
      ['the challenge, with your time and clicks to beat', challenge],
    ];
  }

  protected rows(): Row[] {
    return [
      ...this.#texts.flatMap(([what, text]) => (text ? this.#copyable(what, text) : [])),
      paragraph(
        'To play a code, paste it onto the board, or run: minesweeper tui --code CODE',
        'muted',
      ),
      paragraph(
        'If your terminal does not let programs copy, hold Shift and select the text.',
        'muted',
      ),
    ];
  }

  #copyable(what: string, text: string): Row[] {
    const copy = (): void => {
      this.host.copy(text);
      this.#copied = text;
    };
    return [
      button(this.#copied === text ? 'Sent to the clipboard' : `Copy ${what}`, copy),
      {
        lines: ({ theme, width }) =>
          chop(text, width).map((part) => [{ text: part, style: theme.tones.hint }]),
      },
      GAP,
    ];
  }
}

export class CodeEntry extends Page {
  protected readonly title: string = 'Enter a share code';
  protected override readonly tips: readonly KeyTip[] = [{ input: 'Enter', does: 'Play' }];
  #code = '';
  #problem: string | undefined;

  constructor(host: Host, pasted?: string) {
    super(host);
    if (pasted) this.paste(pasted);
  }

  protected rows(): Row[] {
    const set = (code: string): void => {
      this.#code = code;
      this.#problem = undefined;
    };
    return [
      paragraph('Paste or type a share code, a challenge or a link.'),
      GAP,
      field('Code', this.#code, set, { maxLength: MAX_CODE_LENGTH }),
      GAP,
      ...(this.#problem ? [paragraph(this.#problem, 'warning')] : []),
    ];
  }

  protected override onKey(key: string): boolean {
    if (key === 'Enter') void this.#play();
    return key === 'Enter';
  }

  async #play(): Promise<void> {
    try {
      const { parseLayout } = await import('@minesweeper/formats');
      void this.host.session.start(layoutPlan(parseLayout(this.#code), 'code'));
      this.host.backToGame();
    } catch (error) {
      this.#problem = messageOf(error);
      this.focusOn(0);
      this.host.redraw();
    }
  }
}
