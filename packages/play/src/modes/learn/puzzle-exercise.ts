import type { Puzzle } from '@minesweeper/coach';
import { cellName, fromPair, Grid, toPair, type Cell, type Command } from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/training';
import { oddsText } from '@minesweeper/scores';
import { marked, type Ending, type MarkedCell } from '../../board/scene.ts';
import type { ModeContext, SessionAction } from '../mode.ts';
import { holds, namesOf } from './cell-lists.ts';
import type { Exercise, OnAnswer } from './exercise.ts';
import { cellsOpenedBy, PracticeBoard } from './practice-board.ts';

/** The first open or chord is the answer. It is judged by what was provable, never by luck. */
export class PuzzleExercise implements Exercise {
  readonly puzzle: Puzzle;
  readonly host: PracticeBoard;
  readonly #context: ModeContext;
  readonly #onAnswer: OnAnswer;
  verdict: Message | undefined;
  marks: readonly MarkedCell[] = [];

  constructor(puzzle: Puzzle, context: ModeContext, onAnswer: OnAnswer) {
    this.puzzle = puzzle;
    this.#context = context;
    this.#onAnswer = onAnswer;
    this.host = new PracticeBoard(puzzle, puzzle.layout, {
      clock: context.clock,
      onMove: (command, opens) =>
        opens.length > 0 ? this.#answer(command, opens) : this.host.apply(command),
    });
  }

  get task(): Message[] {
    const { best, mines } = this.puzzle;
    // The total is always given, so that giving it does not betray the theme.
    return [best ? text.findGuess() : text.findSafe(), text.mineTotal({ count: mines })];
  }

  get solution(): Message[] {
    return [joined(this.puzzle.solution.messages.reason)];
  }

  get solutionMarks(): MarkedCell[] {
    const { pattern, best = [], rows } = this.puzzle;
    const unflagged = pattern.mines.filter(([x, y]) => rows[y][x] !== 'F');
    return [
      ...marked(pattern.numbers, 'because'),
      ...marked(unflagged, 'mine'),
      ...marked(pattern.cells, 'safe'),
      ...marked(best, 'suggested'),
    ];
  }

  refuses(action: SessionAction): Message | undefined {
    if (action.type === 'odds' && !this.puzzle.best) return text.notInPractice();
    if (action.type !== 'move' || !this.puzzle.best) return undefined;
    const opens = cellsOpenedBy({ action: action.action, ...action.cell }, this.host.view);
    return opens.length > 1 ? text.oneGuess() : undefined;
  }

  async #answer(command: Command, opens: readonly Cell[]): Promise<void> {
    const { safe, best } = this.puzzle;
    const wrong = opens.find((cell) => !holds(best ?? safe, cell));
    let ending: Ending = { won: !wrong, exploded: [] };
    if (best) {
      // A guess is not opened: whether it happens to hit says nothing about how well it was chosen.
      const [{ x, y }] = opens;
      const values = { cell: cellName({ x, y }), percent: oddsText(this.puzzle.odds?.[y][x] ?? 0) };
      this.verdict = wrong ? text.wrongGuess(values) : text.rightGuess(values);
    } else if (wrong) {
      const grid = await this.#layoutWithMineAt(wrong);
      if (grid) ending = { won: false, exploded: [], grid };
      this.verdict = (grid ? text.wrongMine : text.wrongUnproven)({ cell: cellName(wrong) });
    } else {
      this.host.apply(command);
      this.verdict = text.right({ cells: namesOf(opens.map(toPair)), count: opens.length });
    }
    // Time may have run out while the layout was being found.
    if (this.host.ending) return;
    const chosen = wrong ? marked([toPair(wrong)], 'move') : [];
    // A layout shows its own mines, and only the one that was opened should stand out among them.
    const shown = this.solutionMarks.filter(({ mark }) => mark !== 'mine' || !ending.grid);
    this.marks = [...marked(safe, 'safe'), ...shown, ...chosen];
    this.host.end(ending);
    this.#context.tell(this.verdict, wrong ? 'lost' : 'won');
    await this.#onAnswer(!wrong);
  }

  /** The answer stands even if the search is called off, or Next would wipe out a wrong one. */
  async #layoutWithMineAt(cell: Cell): Promise<Grid | undefined> {
    const { id: code, width, height } = this.puzzle;
    const mines = await this.#context
      .ask(text.checkingAnswer(), 'counterExample', { code, cell: toPair(cell) })
      .catch(() => undefined);
    return mines && Grid.fromMines(width, height, mines.map(fromPair));
  }
}
