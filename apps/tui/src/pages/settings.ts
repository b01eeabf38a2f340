import type { Message } from '@minesweeper/messages';
import { skin, skinName } from '@minesweeper/messages/feel';
import { language } from '@minesweeper/messages/languages';
import * as text from '@minesweeper/messages/tui-pages';
import { languageOptions, optionsOf, type Settings } from '@minesweeper/play';
import type { KeyTip } from '../drawing/key-bar.ts';
import { choice, field, NAME_FIELD } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

const LABELS = { colours: text.colours(), characters: text.characters(), cells: text.cells() };
const NUMBER_CLICKS = [
  [true, text.chords()],
  [false, text.doesNothing()],
] as const;

/** The name is set on leaving, so that a game which was just won gets all of it and not its first letter. */
export class NamePage extends Page {
  protected readonly title: Message = text.yourName();
  protected override readonly tips: readonly KeyTip[] = [];
  #name: string | undefined;

  protected rows(): Row[] {
    const name = this.#name ?? this.host.state.player;
    return [
      paragraph(text.aboutName(), 'muted'),
      GAP,
      field(text.yourName(), name, (name) => (this.#name = name), NAME_FIELD),
    ];
  }

  protected override submit(): void {
    this.host.back();
  }

  leave(): void {
    if (this.#name !== undefined) this.set({ name: this.#name });
  }

  protected set(settings: Partial<Settings>): void {
    void this.host.dispatch({ type: 'set', settings });
  }
}

export class SettingsPage extends NamePage {
  protected override readonly title: Message = text.settings();

  protected override rows(): Row[] {
    const { settings } = this.host.state;
    const listed = (['colours', 'characters', 'cells'] as const).map((name) => {
      const options = optionsOf(name).map((option) => [option, text.option({ option })] as const);
      return choice(LABELS[name], options, settings[name], (value) => this.set({ [name]: value }));
    });
    const skins = optionsOf('skin').map((name) => [name, skinName({ skin: name })] as const);
    return [
      ...super.rows(),
      ...listed,
      choice(text.numberClick(), NUMBER_CLICKS, settings.leftChords, (leftChords) =>
        this.set({ leftChords }),
      ),
      choice(skin(), skins, settings.skin, (name) => this.set({ skin: name })),
      choice(language(), languageOptions(), settings.language, (tag) =>
        this.set({ language: tag }),
      ),
    ];
  }
}
