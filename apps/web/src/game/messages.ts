import { startText, type Notice } from '@minesweeper/old-play';
import { div } from '../board/element.ts';
import type { Client } from '../client/client.ts';
import { find, setText } from './markup.ts';

/** What the game has to say, in a place of its own so that it never covers or moves the board. */
export class Messages {
  readonly #lines = new Map<Notice, HTMLElement>();
  #spoken: object | undefined;

  draw(client: Client): void {
    const { table, round } = client.session;
    const { shown, spoken } = table.notices;
    const { progress } = table.work;

    // A line that stays must keep its element, or a screen reader would say it again.
    for (const [notice, line] of this.#lines) {
      if (shown.includes(notice)) continue;
      line.remove();
      this.#lines.delete(notice);
    }
    for (const notice of shown) {
      if (!this.#lines.has(notice))
        this.#lines.set(notice, find('#notices').appendChild(div(notice.tone, notice.text)));
    }
    if (spoken !== this.#spoken) find('.spoken').replaceChildren(div('', spoken.text));
    this.#spoken = spoken;

    find('.progress').toggleAttribute('hidden', !progress);
    if (progress) setText(find('#job'), `${progress.label}…`);
    if (progress?.fraction) find<HTMLProgressElement>('progress').value = progress.fraction;
    else find('progress').removeAttribute('value');
    setText(find('.tip'), shown.length > 0 || progress || round.started ? '' : firstTip(client));
  }
}

function firstTip({ preferences, session }: Client): string {
  if (session.round.deal.start) return startText(session.round.deal.start);
  const byTouch = matchMedia('(pointer:coarse)').matches;
  const ways = byTouch ? ['Tap', 'Hold'] : ['Click', 'Right-click'];
  const [open, flag] = preferences.flagMode ? ways.reverse() : ways;
  return `${open} to open a cell. ${flag} to flag a mine.`;
}
