import type { ClickDrill } from '@minesweeper/coach';
import { cellName, fromPair, type Command } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/learning';
import { marked, type MarkedCell } from '../../board/scene.ts';
import type { ModeContext, SessionAction } from '../mode.ts';
import { holds, namesOf } from './cell-lists.ts';
import type { Exercise, OnAnswer } from './exercise.ts';
import { cellsOpenedBy, PracticeBoard } from './practice-board.ts';

/** Some safe cells are named, and the task is to open them in the fewest clicks. */
export class ClickExercise implements Exercise {
  readonly host: PracticeBoard;
  readonly #drill: ClickDrill;
  readonly #context: ModeContext;
  readonly #onAnswer: OnAnswer;
  verdict: Message | undefined;

  constructor(drill: ClickDrill, context: ModeContext, onAnswer: OnAnswer) {
    this.#drill = drill;
    this.#context = context;
    this.#onAnswer = onAnswer;
    const { puzzle } = drill;
    this.host = new PracticeBoard(puzzle, puzzle.layout, {
      clock: context.clock,
      onMove: (command) => this.#move(command),
    });
  }

  get task(): Message[] {
    const { targets, number } = this.#drill;
    return [text.drillTask({ cells: namesOf(targets), number: cellName(fromPair(number)) })];
  }

  get solution(): Message[] {
    const { mines, number, targets } = this.#drill;
    const counts = { count: mines.length + 1, plain: targets.length };
    return [
      text.drillChord({ mines: namesOf(mines), number: cellName(fromPair(number)), ...counts }),
    ];
  }

  get solutionMarks(): MarkedCell[] {
    return [...this.#taskMarks, ...marked(this.#drill.mines, 'mine')];
  }

  get marks(): MarkedCell[] {
    return this.verdict ? this.solutionMarks : this.#taskMarks;
  }

  get #taskMarks(): MarkedCell[] {
    return [...marked([this.#drill.number], 'because'), ...marked(this.#drill.targets, 'safe')];
  }

  refuses(action: SessionAction): Message | undefined {
    if (action.type === 'hint' || action.type === 'odds') return this.task[0];
    if (action.type !== 'move') return undefined;
    const { targets } = this.#drill;
    const opens = cellsOpenedBy({ action: action.action, ...action.cell }, this.host.view);
    return opens.every((cell) => holds(targets, cell))
      ? undefined
      : text.drillOnlyTargets({ cells: namesOf(targets) });
  }

  async #move(command: Command): Promise<void> {
    const { host } = this;
    const { mines, targets } = this.#drill;
    host.apply(command);
    if (targets.some(([x, y]) => typeof host.view.cellAt(x, y) !== 'number')) return;
    const best = Math.min(targets.length, mines.length + 1);
    const count = host.clicks;
    const won = count <= best;
    this.verdict = won ? text.drillRight({ count }) : text.drillWrong({ count, best });
    host.end({ won, exploded: [] });
    this.#context.tell(this.verdict, won ? 'won' : 'lost');
    await this.#onAnswer(won);
  }
}
