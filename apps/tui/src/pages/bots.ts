import { messageOf } from '@minesweeper/core';
import type { BotInfo } from '@minesweeper/old-play';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { Page } from '../forms/page.ts';
import { button, GAP, paragraph, type Row } from '../forms/rows.ts';

export class BotsPage extends Page {
  protected readonly title: string = 'Pick a bot to watch';
  protected override readonly tips: readonly KeyTip[] = [{ input: 'Enter', does: 'Let it play' }];
  #bots: readonly BotInfo[] | string = 'Fetching the bots…';

  constructor(host: Host) {
    super(host);
    void host.session.table.work
      .ask('Fetching the bots', 'bots', undefined)
      .catch(messageOf)
      .then((bots) => {
        this.#bots = bots;
        host.redraw();
      });
  }

  protected rows(): Row[] {
    const bots = this.#bots;
    if (typeof bots === 'string') return [paragraph(bots)];
    const nameWidth = Math.max(...bots.map(({ name }) => name.length));
    return [
      ...bots.map(({ name, description }) =>
        button(`${name.padEnd(nameWidth)}  ${description}`, () => this.#watch(name)),
      ),
      GAP,
      paragraph('A game that a bot finishes for you counts as assisted.', 'muted'),
    ];
  }

  #watch(name: string): void {
    this.host.backToGame();
    void this.host.session.watch(name);
  }
}
