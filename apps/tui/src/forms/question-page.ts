import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui-pages';
import type { Host } from '../app/view.ts';
import { button } from './controls.ts';
import { Page } from './page.ts';
import { GAP, paragraph, type Row } from './rows.ts';

/** Asks before stored data is changed. No has the focus, so that a second Enter changes nothing. */
export class QuestionPage extends Page {
  protected readonly title: Message;
  readonly #question: Message;
  readonly #goAhead: () => void;

  constructor(host: Host, title: Message, question: Message, goAhead: () => void) {
    super(host);
    this.title = title;
    this.#question = question;
    this.#goAhead = goAhead;
  }

  protected rows(): Row[] {
    return [
      paragraph(this.#question, 'warning'),
      GAP,
      button(text.no(), () => this.onKey('n'), { shortcut: 'n' }),
      button(text.yes(), () => this.onKey('y'), { shortcut: 'y' }),
    ];
  }

  protected override onKey(key: string): boolean {
    if (!/^[yn]$/i.test(key)) return false;
    this.host.back();
    if (key.toLowerCase() === 'y') this.#goAhead();
    return true;
  }
}
