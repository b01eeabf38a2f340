import { levelOf, specOf } from '@minesweeper/core';
import { capitalised, type Control } from '@minesweeper/old-play';
import type { Client } from '../client/client.ts';
import { decorate, find, setPressed, setText } from './markup.ts';
import { Messages } from './messages.ts';
import { drawToolbar } from './toolbar.ts';

/**
 * All of the game's page but the board, which draws itself. It does without Preact, which comes
 * with the panels: that is a sixth less to download before the first move.
 */
export class GameScreen {
  readonly #client: Client;
  readonly #messages = new Messages();

  constructor(client: Client) {
    this.#client = client;
    decorate();
    this.draw();
    client.player.board.mount(find('.board-place'));
    find('.game').onclick = ({ target, detail }) => {
      const button = (target as Element).closest('button');
      // After a click, Space should play the board rather than press that button again.
      if (detail > 0) button?.blur();
      // The second half of a double click must not confirm that a level is to end a duel.
      if (button && !(detail > 1 && button.closest('.segments')))
        this.#press(button.dataset.control);
      if (button?.closest('.curtain') && detail === 0) client.player.board.focus();
    };
  }

  draw(): void {
    const client = this.#client;
    const { status, duel } = client.session;
    const { phase, title, assisted, minesLeft, timeMs, clicks } = status;
    const { dataset } = find('.game');
    if (dataset.phase !== phase) dataset.phase = phase;
    setText(find('#mines'), minesLeft);
    setText(find('#time'), Math.floor(timeMs / 1000));
    setText(find('#clicks'), clicks);
    setText(find('#title'), assisted ? `${title} · assisted` : title);

    const turn = phase === 'handover' && duel?.turnText;
    find('.curtain').toggleAttribute('hidden', !turn && phase !== 'paused');
    setText(find('.curtain h2'), turn || 'Paused');
    setText(find('.curtain span'), turn ? 'Start my turn' : 'Carry on');

    // A duel's result takes room from the board, which should shrink rather than scroll.
    client.player.board.zoom.viewOnly = duel?.over === true;

    this.#drawBoardChoice();
    this.#messages.draw(client);
    drawToolbar(client);
  }

  #drawBoardChoice(): void {
    const { deal, view } = this.#client.session.round;
    const level = deal.origin === 'daily' ? 'daily' : levelOf(specOf(view));
    const current = !level || level === 'small' ? 'custom' : level;
    setText(find('.picker span'), capitalised(current));
    for (const button of find('.segments').querySelectorAll('button'))
      setPressed(button, button.dataset.control === current);
  }

  #press(control: string | undefined): void {
    const client = this.#client;
    if (control === 'flag-mode') client.prefer({ flagMode: !client.preferences.flagMode });
    else if (control === 'custom' || control === 'boards') void client.show({ name: 'boards' });
    else client.act(control as Control);
  }
}
