import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui-pages';
import { savesOnOffer, type SaveOnOffer } from '@minesweeper/play';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { paragraph, type Row } from '../forms/rows.ts';

/** Every saved game, of every window. The one that is left for another stays on offer. */
export class UnfinishedPage extends Page {
  protected readonly title: Message = text.unfinished();
  #saves: readonly SaveOnOffer[] | undefined;

  enter(): void {
    this.run(async () => (this.#saves = await this.host.useStore(savesOnOffer)));
  }

  protected rows(): Row[] {
    if (this.#saves?.length === 0) return [paragraph(text.noUnfinished())];
    return (this.#saves ?? []).map(({ key, label }) =>
      button(label, () => this.host.play({ type: 'restore', key })),
    );
  }
}
