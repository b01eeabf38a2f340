import { parseCount } from '@minesweeper/core';
import {
  boardTitle,
  checkDuelOptions,
  controlOfKey,
  randomLike,
  type DuelOptions,
  type DuelResult,
} from '@minesweeper/old-play';
import type { Host } from '../app/view.ts';
import type { Line } from '../drawing/canvas.ts';
import { tipFor, type KeyTip } from '../drawing/key-bar.ts';
import { fitted } from '../drawing/text.ts';
import { attempt, type Attempt } from '../forms/attempt.ts';
import { Page } from '../forms/page.ts';
import { button, choice, field, GAP, paragraph, type Row } from '../forms/rows.ts';
import { BoardForm } from './board-form.ts';
import { NAME_FIELD } from './settings.ts';

const BOARDS = new Map([
  [false, 'Two of equal 3BV'],
  [true, 'The same for both'],
]);

export class DuelForm extends Page {
  protected readonly title: string = 'Duel';
  protected override readonly control = 'duel';
  protected override readonly tips: readonly KeyTip[] = [
    { input: 'Arrows', does: 'Choose' },
    { input: 'Enter', does: 'Start' },
  ];
  readonly #names = [
    this.host.session.name ?? 'Player 1',
    this.host.preferences.text('opponent') || 'Player 2',
  ];
  readonly #board = new BoardForm(randomLike(this.host.session.plan));
  #rounds = '1';
  #sameBoard = false;

  protected rows(): Row[] {
    const problem = this.#options().problem ?? this.#board.plan.problem;
    return [
      paragraph('Two players take turns to clear a board as fast as they can.'),
      GAP,
      ...['First player', 'Second player'].map((label, i) =>
        field(label, this.#names[i], (name) => (this.#names[i] = name), NAME_FIELD),
      ),
      field('Rounds', this.#rounds, (rounds) => (this.#rounds = rounds), {
        maxLength: 5,
        digitsOnly: true,
      }),
      choice('Boards', BOARDS, this.#sameBoard, (same) => (this.#sameBoard = same)),
      GAP,
      ...this.#board.rows(),
      GAP,
      button('Start the duel', () => this.#start()),
      problem ? paragraph(problem, 'warning') : GAP,
    ];
  }

  protected override onKey(key: string): boolean {
    if (key === 'Enter') this.#start();
    return key === 'Enter';
  }

  #options(): Attempt<DuelOptions> {
    return attempt(() => {
      const rounds = parseCount('The number of rounds', this.#rounds);
      return checkDuelOptions({ players: this.#names, rounds, sameBoard: this.#sameBoard });
    });
  }

  #start(): void {
    const options = this.#options();
    const { plan } = this.#board;
    if (options.problem !== undefined || plan.problem !== undefined) return;
    this.host.preferences.set({ opponent: options.value.players[1] });
    void this.host.session.startDuel(options.value, plan.value);
    this.host.backToGame();
  }
}

export class DuelResultPage extends Page {
  protected readonly title: string = `Duel: ${boardTitle(randomLike(this.host.session.plan).spec)}`;
  protected override readonly tips: readonly KeyTip[] = [
    tipFor('new', 'Rematch'),
    tipFor('menu', 'Menu'),
    tipFor('quit', 'Quit'),
  ];
  readonly #result: DuelResult;

  constructor(host: Host, result: DuelResult) {
    super(host);
    this.#result = result;
  }

  protected rows(): Row[] {
    return [paragraph(this.#result.verdict, 'won'), GAP, sideBySide(this.#result)];
  }

  protected override onKey(key: string): boolean {
    if (controlOfKey(key) !== 'new') return false;
    this.host.backToGame();
    void this.host.session.act('new');
    return true;
  }
}

function sideBySide({ names, rows }: DuelResult): Row {
  return {
    lines({ theme, glyphs, width }) {
      const labelWidth = width < 60 ? 0 : Math.max(...rows.map(({ label }) => label.length)) + 1;
      const side = (width - labelWidth - 2) >> 1;
      const lineOf = (label: string, cells: Line): Line => [
        { text: fitted(label, labelWidth), style: theme.muted },
        cells[0],
        { text: `${glyphs.along} `, style: theme.muted },
        cells[1],
      ];
      return [
        lineOf(
          '',
          names.map((name) => ({ text: fitted(`  ${name}`, side), style: theme.heading })),
        ),
        ...rows.map(({ label, cells, winner }) =>
          lineOf(
            label,
            cells.map((cell, i) => ({
              text: fitted(`${i === winner ? glyphs.star : ' '} ${cell}`, side),
              style: i === winner ? theme.tones.won : theme.text,
            })),
          ),
        ),
      ];
    },
  };
}
