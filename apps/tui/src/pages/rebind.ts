import { format, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/keys';
import {
  keyName,
  meaningOfControl,
  REBINDABLE,
  rebound,
  type OwnKeys,
  type Rebindable,
} from '@minesweeper/play';
import type { KeyTip } from '../drawing/key-bar.ts';
import { fitted, widthOf } from '../drawing/text.ts';
import { attempt } from '../forms/attempt.ts';
import { button } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

/** Every control with its keys. Picking one waits for the key that it should have. */
export class RebindPage extends Page {
  protected readonly title: Message = text.title();
  protected override readonly tips: readonly KeyTip[] = [
    { key: 'Enter', does: text.change() },
    { key: '+', does: text.add() },
    { key: 'Backspace', does: text.reset() },
  ];
  #waiting: { readonly control: Rebindable; readonly kept: readonly string[] } | undefined;
  #refusal: { readonly control: Rebindable; readonly problem: Message } | undefined;

  protected rows(): Row[] {
    const meanings = REBINDABLE.map((control) => format(meaningOfControl(control)));
    const width = Math.max(...meanings.map(widthOf)) + 2;
    const rows = REBINDABLE.flatMap((control, i) => {
      const keys = this.host.keys[control];
      const wait = (kept: readonly string[]) => (): void =>
        void (this.#waiting = { control, kept });
      const label = fitted(meanings[i], width) + keys.map(keyName).join(' ');
      return [
        button(label, wait([]), {
          keys: { '+': wait(keys), Backspace: () => this.#bind(control) },
        }),
        ...(this.#refusal?.control === control
          ? [paragraph(this.#refusal.problem, 'warning')]
          : []),
        ...(this.#waiting?.control === control
          ? [paragraph(text.press({ does: meanings[i] }), 'hint')]
          : []),
      ];
    });
    return [...rows, GAP, button(text.resetAll(), () => this.#set({}))];
  }

  override key(key: string): void {
    const waiting = this.#waiting;
    this.#waiting = this.#refusal = undefined;
    if (!waiting) super.key(key);
    else if (key !== 'Escape') this.#bind(waiting.control, [...waiting.kept, key]);
  }

  #bind(control: Rebindable, keys?: readonly string[]): void {
    const changed = attempt(() => rebound(this.host.state.settings.keys, control, keys));
    if (changed.problem) this.#refusal = { control, problem: changed.problem };
    else this.#set(changed.value);
  }

  #set(keys: OwnKeys): void {
    void this.host.dispatch({ type: 'set', settings: { keys } });
  }
}
