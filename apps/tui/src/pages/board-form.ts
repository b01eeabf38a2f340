import {
  chooseBoard,
  GRADES,
  levelOf,
  LEVELS,
  MAX_GAME_SIDE,
  parseCount,
  resolveRules,
  type BoardSpec,
  type FirstMove,
  type Grade,
  type LevelName,
} from '@minesweeper/core';
import { capitalised, type RandomPlan } from '@minesweeper/old-play';
import { attempt, type Attempt } from '../forms/attempt.ts';
import { choice, field, type Row } from '../forms/rows.ts';

type Level = LevelName | 'custom';
type NoGuess = 'off' | 'on' | Grade;

const named = <T extends string>(...values: T[]): Map<T, string> =>
  new Map(values.map((value) => [value, capitalised(value)]));

const LEVEL_OPTIONS = named<Level>('beginner', 'intermediate', 'expert', 'custom');
const NO_GUESS_OPTIONS = named<NoGuess>('off', 'on', ...GRADES);
const FIRST_MOVE_OPTIONS = new Map<FirstMove | undefined, string>([
  [undefined, 'Opening'],
  ['safe', 'Safe'],
  ['any', 'Any'],
]);

const CASCADE_OPTIONS = new Map([
  [true, 'On'],
  [false, 'Off'],
]);

/** The fields that pick a level or a custom board, checked as they are typed. */
export class BoardForm {
  #level: Level;
  #texts: Record<keyof BoardSpec, string>;
  #noGuess: NoGuess;
  /** Undefined is an opening where one fits. */
  #firstMove: FirstMove | undefined;
  #cascade: boolean;

  constructor({ spec, rules }: RandomPlan) {
    const level = levelOf(spec);
    this.#level = level && LEVEL_OPTIONS.has(level) ? level : 'custom';
    this.#texts = textsOf(spec);
    this.#noGuess = rules.grade ?? (rules.noGuess ? 'on' : 'off');
    this.#firstMove =
      rules.firstMove === resolveRules(spec).firstMove ? undefined : rules.firstMove;
    this.#cascade = rules.cascade;
  }

  get isCustom(): boolean {
    return this.#level === 'custom';
  }

  get plan(): Attempt<RandomPlan> {
    const { width, height, mines } = this.#texts;
    const noGuess = this.#noGuess;
    return attempt(() => {
      const choice = {
        size: { width: parseCount('The width', width), height: parseCount('The height', height) },
        mines: parseCount('The mine count', mines),
        firstMove: this.#firstMove,
        cascade: this.#cascade,
        noGuess: noGuess !== 'off',
        grade: GRADES.find((grade) => grade === noGuess),
      };
      return { kind: 'random', ...chooseBoard(choice, MAX_GAME_SIDE) };
    });
  }

  rows(): Row[] {
    return [
      choice('Level', LEVEL_OPTIONS, this.#level, (level) => {
        this.#level = level;
        if (level !== 'custom') this.#texts = textsOf(LEVELS[level]);
      }),
      ...(['width', 'height', 'mines'] as const).map((name) => this.#numberField(name)),
      choice('No-guess', NO_GUESS_OPTIONS, this.#noGuess, (noGuess) => {
        this.#noGuess = noGuess;
        if (noGuess !== 'off') this.#firstMove = undefined;
      }),
      choice('First move', FIRST_MOVE_OPTIONS, this.#firstMove, (rule) => (this.#firstMove = rule)),
      choice('Cascade', CASCADE_OPTIONS, this.#cascade, (cascade) => (this.#cascade = cascade)),
    ];
  }

  #numberField(name: keyof BoardSpec): Row {
    const set = (text: string): void => {
      this.#level = 'custom';
      this.#texts[name] = text;
    };
    return field(capitalised(name), this.#texts[name], set, { maxLength: 5, digitsOnly: true });
  }
}

function textsOf({ width, height, mines }: BoardSpec): Record<keyof BoardSpec, string> {
  return { width: String(width), height: String(height), mines: String(mines) };
}
