import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import { controlOfKey, type Control } from '@minesweeper/play';
import { CHOOSE, type KeyTip } from '../drawing/key-bar.ts';
import { button, optionsLine, sidewaysStep } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, type Row } from '../forms/rows.ts';
import { SECTIONS, type MenuEntry } from './menu-entries.ts';

const PASSED_ON: readonly (Control | undefined)[] = ['beginner', 'intermediate', 'expert', 'bot'];

/** A tab for each section. An entry's key works from any tab. */
export class Menu extends Page {
  protected readonly title: Message = controls.menu();
  protected override readonly control = 'menu';
  protected override readonly tips: readonly KeyTip[] = [
    CHOOSE,
    { key: this.host.keys.quit[0], does: controls.quit() },
  ];
  readonly #sections = SECTIONS.filter(({ entries }) => entries.length > 0);
  #tab = 0;

  protected rows(): Row[] {
    const titles = this.#sections.map(({ title }) => title);
    const entries = this.#sections[this.#tab].entries.map((entry) =>
      button(entry.label, () => this.#pick(entry), { shortcut: this.#keyOf(entry) ?? '' }),
    );
    // The key bar may have no room, or no key, for some of the mode's choices.
    const choices = (this.#tab === 0 ? this.host.state.choices : []).map(({ label, action }) =>
      button(label, () => this.host.play(action), { shortcut: '' }),
    );
    return [
      { lines: (context) => [optionsLine(titles, this.#tab, (tab) => this.#turnTo(tab), context)] },
      GAP,
      ...entries,
      GAP,
      ...choices,
    ];
  }

  protected override onKey(key: string): boolean {
    const control = controlOfKey(key, this.host.keys);
    const step = sidewaysStep(key);
    const entries = this.#sections.flatMap(({ entries }) => entries);
    const entry = entries.find((entry) =>
      [key, key.toLowerCase()].includes(this.#keyOf(entry) ?? ''),
    );
    if (step !== 0) this.#turnTo(this.#tab + step);
    else if (entry) this.#pick(entry);
    else if (control && PASSED_ON.includes(control)) this.host.control(control);
    else return false;
    return true;
  }

  #keyOf(entry: MenuEntry): string | undefined {
    const { keys, state } = this.host;
    if ('control' in entry) return keys[entry.control][0];
    // A key that the player has bound to something else is theirs.
    const isTaken = Object.values(state.settings.keys).some((own) => own.includes(entry.key ?? ''));
    return isTaken ? undefined : entry.key;
  }

  #turnTo(tab: number): void {
    this.#tab = (tab + this.#sections.length) % this.#sections.length;
    this.rewind();
  }

  #pick(entry: MenuEntry): void {
    const { host } = this;
    if ('page' in entry) host.open(new entry.page(host));
    else if ('mode' in entry) host.play({ type: 'enter', mode: entry.mode() });
    else if ('action' in entry) host.play(entry.action);
    else host.control(entry.control);
  }
}
