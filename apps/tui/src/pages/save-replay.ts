import type { GameRecord } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import * as text from '@minesweeper/messages/tui-pages';
import { noteShown } from '@minesweeper/play';
import { replayName } from '@minesweeper/scores';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { field } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

export const SAVE_KEY = 'v';

const FILE_FIELD = { maxLength: 1000 };

export class SaveReplayPage extends Page {
  protected readonly title: Message = archive.saveReplay();
  protected override readonly tips: readonly KeyTip[] = [{ key: 'Enter', does: text.save() }];
  readonly #record: GameRecord;
  #file: string;
  #result: readonly Message[] = [];

  constructor(host: Host, record: GameRecord) {
    super(host);
    this.#record = record;
    this.#file = `${replayName(record)}.evf`;
  }

  protected rows(): Row[] {
    return [
      paragraph(text.aboutReplayFile(), 'muted'),
      GAP,
      field(text.file(), this.#file, (file) => (this.#file = file), FILE_FIELD),
      GAP,
      ...this.#result.map((message) => paragraph(message, 'hint')),
    ];
  }

  protected override submit(): void {
    this.#result = [];
    const { host } = this;
    this.run(async () => {
      const result = await host.saveReplay(this.#record, this.#file.trim());
      await host.useStore((store) => noteShown(store, this.#record, host.state.player));
      this.#result = result;
    });
  }
}
