import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tui-pages';
import { renamePlayer } from '@minesweeper/play';
import {
  deletePlayerQuestion,
  playerName,
  playerTitle,
  renameQuestion,
  type KnownPlayer,
} from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import type { Host } from '../app/view.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { button, field, NAME_FIELD } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { QuestionPage } from '../forms/question-page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

const [RENAME_KEY, DELETE_KEY] = ['e', 'x'];

/** Switches between players, and renames, merges and deletes them. */
export class PlayersPage extends Page {
  protected readonly title: Message = text.players();
  protected override readonly tips: readonly KeyTip[] = [
    { key: 'Enter', does: text.switchTo() },
    { key: RENAME_KEY, does: text.renameOrMerge() },
    { key: DELETE_KEY, does: text.remove() },
  ];
  #stored: readonly KnownPlayer[] = [];

  enter(): void {
    this.run(() => this.#load());
  }

  protected rows(): Row[] {
    const current = this.host.state.player;
    const isStored = this.#stored.some(({ name }) => name === current);
    const players = isStored ? this.#stored : [{ name: current, games: 0 }, ...this.#stored];
    const create = (): void =>
      this.host.open(
        new NewNamePage(this.host, text.newPlayer(), text.aboutPlayers(), (name) =>
          this.#switchTo(name),
        ),
      );
    return [
      paragraph(text.aboutPlayers(), 'muted'),
      GAP,
      ...players.map((player) => {
        const label = text.playerGames({ name: playerTitle(player.name), games: player.games });
        const remove = (): void => this.#delete(player);
        const keys = {
          [RENAME_KEY]: () => this.#rename(player),
          [DELETE_KEY]: remove,
          Delete: remove,
        };
        const shown = player.name === current ? text.playingNow({ player: label }) : label;
        return button(shown, () => this.#switchTo(player.name), { keys });
      }),
      GAP,
      button(text.newPlayer(), create),
    ];
  }

  async #load(): Promise<void> {
    this.#stored = await this.host.useStore((store) => store.players());
  }

  #switchTo(name: string): void {
    if (name === this.host.state.player) return;
    this.#ask(text.askSwitch({ name: playerTitle(name) }), () =>
      this.host.dispatch({ type: 'switch-player', name }),
    );
  }

  #rename(player: KnownPlayer): void {
    const rename = (name: string): void => {
      if (name === player.name) return;
      this.#ask(renameQuestion(this.#stored, player, name), async (store) => {
        await renamePlayer(store, player.name, name);
        if (player.name === this.host.state.player)
          await this.host.dispatch({ type: 'set', settings: { name } });
      });
    };
    this.host.open(new NewNamePage(this.host, text.renameOrMerge(), text.aboutMerge(), rename));
  }

  #delete(player: KnownPlayer): void {
    this.#ask(deletePlayerQuestion(player), (store) => store.deletePlayer(player.name));
  }

  #ask(question: Message, change: (store: Store) => Promise<void>): void {
    const goAhead = (): void => this.run(() => this.host.useStore(change).then(() => this.#load()));
    this.host.open(new QuestionPage(this.host, this.title, question, goAhead));
  }
}

class NewNamePage extends Page {
  protected readonly title: Message;
  protected override readonly tips: readonly KeyTip[] = [];
  readonly #about: Message;
  readonly #take: (name: string) => void;
  #name = '';

  constructor(host: Host, title: Message, about: Message, take: (name: string) => void) {
    super(host);
    this.title = title;
    this.#about = about;
    this.#take = take;
  }

  protected rows(): Row[] {
    const name = field(text.newName(), this.#name, (name) => (this.#name = name), NAME_FIELD);
    return [paragraph(this.#about, 'muted'), GAP, name];
  }

  protected override submit(): void {
    const name = playerName(this.#name);
    if (!name) return;
    this.host.back();
    this.#take(name);
  }
}
