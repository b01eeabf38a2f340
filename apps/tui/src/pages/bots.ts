import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui-pages';
import type { Answer } from '@minesweeper/play';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { paragraph, type Row } from '../forms/rows.ts';

export class BotsPage extends Page {
  protected readonly title: Message = text.pickBot();
  #bots: Answer<'bots'> | undefined;

  enter(): void {
    this.run(async (signal) => {
      this.#bots = await this.host.coach.ask('bots', undefined, { signal });
    });
  }

  protected rows(): Row[] {
    if (!this.#bots) return [paragraph(text.loading(), 'muted')];
    const width = Math.max(...this.#bots.map(({ name }) => name.length));
    return this.#bots.map(({ name, description }) =>
      button(format(description), () => this.host.play({ type: 'bot', bot: name }), {
        shortcut: name.padEnd(width + 1, '\u00a0'),
      }),
    );
  }
}
