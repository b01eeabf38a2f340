import { parseCount, resolveRules } from '@minesweeper/core';
import { format, type Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/tui-pages';
import { duel, ownRules, type ModeStarter } from '@minesweeper/play';
import type { KeyTip } from '../drawing/key-bar.ts';
import { attempt, type Attempt } from '../forms/attempt.ts';
import { button, choice, field, NAME_FIELD, NUMBER_FIELD } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';
import { BoardForm, START_TIPS } from './board-form.ts';

const BOARDS = [
  [false, text.equalBoards()],
  [true, text.sameBoard()],
] as const;

export class DuelPage extends Page {
  protected readonly title: Message = controls.duel();
  protected override readonly control = 'duel';
  protected override readonly tips: readonly KeyTip[] = START_TIPS;
  readonly #names = [this.host.state.player, this.host.state.settings.opponent].map(
    (name, i) => name || format(text.numberedPlayer({ number: i + 1 })),
  );
  readonly #form = new BoardForm(this.host.state);
  #rounds = '1';
  #sameBoard = false;

  protected rows(): Row[] {
    const { problem } = this.#duel();
    return [
      paragraph(text.aboutDuel()),
      GAP,
      ...[text.firstPlayer(), text.secondPlayer()].map((label, i) =>
        field(label, this.#names[i], (name) => (this.#names[i] = name), NAME_FIELD),
      ),
      field(text.rounds(), this.#rounds, (rounds) => (this.#rounds = rounds), NUMBER_FIELD),
      choice(text.boards(), BOARDS, this.#sameBoard, (same) => (this.#sameBoard = same)),
      GAP,
      ...this.#form.rows(),
      GAP,
      button(text.startDuel(), () => this.submit()),
      problem ? paragraph(problem, 'warning') : GAP,
    ];
  }

  protected override submit(): void {
    const mode = this.#duel();
    if (mode.problem) return;
    const settings = { opponent: this.#names[1].trim() };
    this.host.play({ type: 'set', settings }, { type: 'enter', mode: mode.value });
  }

  #duel(): Attempt<ModeStarter> {
    const { board } = this.#form;
    if (board.problem) return board;
    const { spec, rules } = board.value;
    return attempt(() => {
      const rounds = parseCount(text.theRounds(), this.#rounds);
      const options = { players: this.#names, rounds, sameBoard: this.#sameBoard };
      return duel(options, { kind: 'random', spec, rules: resolveRules(spec, ownRules(rules)) });
    });
  }
}
