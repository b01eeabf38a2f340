import {
  checkSpec,
  FIRST_MOVES,
  GRADES,
  levelOf,
  LEVELS,
  MAX_GAME_SIDE,
  parseCount,
  resolveRules,
  type BoardSpec,
  type Grade,
  type LevelName,
} from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import { newGame } from '@minesweeper/messages/controls';
import { theHeight, theMineCount, theWidth } from '@minesweeper/messages/rules';
import * as tuiText from '@minesweeper/messages/tui';
import * as text from '@minesweeper/messages/tui-pages';
import { ownRules, type RuleSettings, type SessionState } from '@minesweeper/play';
import { boardTitle } from '@minesweeper/scores';
import { CHOOSE, type KeyTip } from '../drawing/key-bar.ts';
import { attempt, type Attempt } from '../forms/attempt.ts';
import { button, choice, field, NUMBER_FIELD } from '../forms/controls.ts';
import { Page } from '../forms/page.ts';
import { GAP, paragraph, type Row } from '../forms/rows.ts';

const LEVEL_NAMES: readonly LevelName[] = ['beginner', 'intermediate', 'expert', 'beginner-8x8'];
const WIDTH_FIELD = 1;

export const START_TIPS: readonly KeyTip[] = [CHOOSE, { key: 'Enter', does: tuiText.start() }];

/** The fields that pick a level or a custom board, and its rules. They are checked as they are typed. */
export class BoardForm {
  #level: LevelName | undefined;
  #texts: Record<keyof BoardSpec, string>;
  #rules: RuleSettings;

  constructor({ nextBoard, settings: { firstMove, cascade, noGuess, grade } }: SessionState) {
    this.#level = LEVEL_NAMES.find((level) => level === levelOf(nextBoard));
    this.#texts = textsOf(nextBoard);
    this.#rules = { firstMove, cascade, noGuess, grade };
  }

  get isCustom(): boolean {
    return this.#level === undefined;
  }

  get board(): Attempt<{ spec: BoardSpec; rules: RuleSettings }> {
    return attempt(() => {
      const spec = {
        width: parseCount(theWidth(), this.#texts.width),
        height: parseCount(theHeight(), this.#texts.height),
        mines: parseCount(theMineCount(), this.#texts.mines),
      };
      checkSpec(spec, MAX_GAME_SIDE);
      resolveRules(spec, ownRules(this.#rules));
      return { spec, rules: this.#rules };
    });
  }

  rows(): Row[] {
    const { firstMove, cascade, noGuess, grade } = this.#rules;
    const set = (rules: Partial<RuleSettings>): void => {
      this.#rules = { ...this.#rules, ...rules };
    };
    const levels = LEVEL_NAMES.map((level) => [level, boardTitle(LEVELS[level])] as const);
    const grades = GRADES.map((grade) => [grade, text.grade({ grade })] as const);
    const firstMoves = FIRST_MOVES.map((rule) => [rule, text.firstMoveRule({ rule })] as const);
    const [on, off] = [text.on(), text.off()];
    return [
      choice(text.level(), [...levels, [undefined, text.custom()]], this.#level, (level) => {
        this.#level = level;
        if (level) this.#texts = textsOf(LEVELS[level]);
      }),
      this.#numberField('width', text.width()),
      this.#numberField('height', text.height()),
      this.#numberField('mines', tuiText.mines()),
      choice<Grade | '' | false>(
        text.noGuess(),
        [[false, off], ['', on], ...grades],
        noGuess && grade,
        (grade) => set({ noGuess: grade !== false, grade: grade || '', firstMove: 'opening' }),
      ),
      choice(text.firstMove(), firstMoves, firstMove, (firstMove) =>
        set({ firstMove, noGuess: false }),
      ),
      choice(
        text.cascade(),
        [
          [true, on],
          [false, off],
        ],
        cascade,
        (cascade) => set({ cascade }),
      ),
    ];
  }

  #numberField(name: keyof BoardSpec, label: Message): Row {
    const set = (typed: string): void => {
      this.#level = undefined;
      this.#texts[name] = typed;
    };
    return field(label, this.#texts[name], set, NUMBER_FIELD);
  }
}

export class BoardPage extends Page {
  protected readonly title: Message = text.pickBoard();
  protected override readonly tips: readonly KeyTip[] = START_TIPS;
  readonly #form = new BoardForm(this.host.state);

  protected rows(): Row[] {
    const { problem } = this.#form.board;
    const start = button(newGame(), () => this.submit());
    return [...this.#form.rows(), GAP, start, problem ? paragraph(problem, 'warning') : GAP];
  }

  /** Whoever picks Custom and types 20 means a width. */
  protected override onKey(key: string): boolean {
    if (!this.#form.isCustom || !/^\d$/.test(key)) return false;
    this.focusOn(WIDTH_FIELD);
    this.key(key);
    return true;
  }

  protected override submit(): void {
    const { board } = this.#form;
    if (!board.problem) this.host.play({ type: 'level', ...board.value });
  }
}

function textsOf({ width, height, mines }: BoardSpec): Record<keyof BoardSpec, string> {
  return { width: String(width), height: String(height), mines: String(mines) };
}
