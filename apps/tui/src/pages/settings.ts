import type { OptionName, OPTIONS } from '../app/preferences.ts';
import type { KeyTip } from '../drawing/key-bar.ts';
import { Page } from '../forms/page.ts';
import { choice, field, GAP, paragraph, type Row } from '../forms/rows.ts';

export const NAME_FIELD = { maxLength: 40 };

type Wording = {
  readonly [Name in OptionName]: [label: string, Record<(typeof OPTIONS)[Name][number], string>];
};

const WORDING: Wording = {
  colours: ['Colours', { auto: 'Automatic', dark: 'Dark', light: 'Light', none: 'None' }],
  characters: ['Characters', { auto: 'Automatic', unicode: 'Unicode', ascii: 'ASCII' }],
  cells: ['Cells', { fit: 'Large where they fit', small: 'Small' }],
  numberClick: ['Click a number', { chords: 'Chords', nothing: 'Does nothing' }],
};

export class SettingsPage extends Page {
  protected readonly title: string = 'Settings';
  protected override readonly tips: readonly KeyTip[] = [{ input: 'Arrows', does: 'Choose' }];
  #name = this.host.session.name ?? '';

  protected rows(): Row[] {
    const { preferences, session } = this.host;
    const options = (Object.keys(WORDING) as OptionName[]).map((name) => {
      const [label, values] = WORDING[name];
      return choice(label, new Map(Object.entries(values)), preferences.option(name), (value) => {
        preferences.set({ [name]: value });
        session.player.leftChords = preferences.option('numberClick') === 'chords';
      });
    });
    return [
      field('Your name', this.#name, (name) => this.#rename(name), NAME_FIELD),
      ...options,
      GAP,
      paragraph(
        'Scores are kept under your name. A change to clicks counts from the next game.',
        'muted',
      ),
    ];
  }

  protected override onKey(key: string): boolean {
    if (key === 'Enter') this.host.back();
    return key === 'Enter';
  }

  #rename(name: string): void {
    this.#name = name;
    this.host.session.name = name.trim() || undefined;
    this.host.preferences.set({ name: name.trim() });
  }
}
