import { lessonOf } from '@minesweeper/coach/lessons';
import {
  cellName,
  fromPair,
  Grid,
  type Action,
  type CellPair,
  type Command,
} from '@minesweeper/core';
import { joined, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/tutorial';
import { flagMode } from '@minesweeper/messages/web';
import { marked, type CellMark } from '../../board/scene.ts';
import type { GameHost } from '../../game/host.ts';
import type { Bookmark, Choice, ModeContext, ModeDisplay, SessionAction } from '../mode.ts';
import { holds } from './cell-lists.ts';
import { cellsOpenedBy, PracticeBoard } from './practice-board.ts';
import { leaveChoice, PracticeMode } from './practice-mode.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'typed';

const POINTING: readonly Device[] = ['mouse', 'touch'];

/** One number at a time solves this board from B2. */
const COVERED = { width: 7, height: 6, mines: 6, rows: Array<string>(6).fill('*******') };
const MINES: readonly CellPair[] = [
  [4, 1],
  [3, 2],
  [1, 4],
  [3, 5],
  [4, 5],
  [6, 5],
];

/** A move that the player is led to. After the last of them, they finish alone. */
interface Step {
  readonly action: Action;
  readonly cell: CellPair;
  readonly mark: CellMark;
  /** The number that gives the reason. */
  readonly number?: CellPair;
  reason(names: { cell: string; number: string; count: number }): Message;
  ask(values: { cell: string; device: string }): Message;
}

const STEPS: readonly Step[] = [
  { action: 'open', cell: [1, 1], mark: 'start', reason: text.goal, ask: text.open },
  {
    action: 'flag',
    cell: [3, 2],
    mark: 'mine',
    number: [2, 1],
    reason: text.readNumber,
    ask: text.flag,
  },
  {
    action: 'open',
    cell: [3, 3],
    mark: 'safe',
    number: [2, 2],
    reason: text.readSafe,
    ask: text.open,
  },
  {
    action: 'chord',
    cell: [3, 3],
    mark: 'because',
    number: [3, 3],
    reason: text.readChord,
    ask: text.chord,
  },
];

/** A first game, in which no move can lose. */
export class Tutorial extends PracticeMode {
  readonly bookmark: Bookmark = { kind: 'lesson', id: 'tutorial' };
  readonly #device: () => Device;
  readonly #onwards: readonly Choice[];
  #host: PracticeBoard;
  #step = 0;

  constructor(context: ModeContext, device: () => Device, onwards: readonly Choice[]) {
    super(context);
    this.#device = device;
    this.#onwards = onwards;
    this.#host = this.#newBoard();
  }

  #newBoard(): PracticeBoard {
    return new PracticeBoard(COVERED, MINES, {
      clock: this.context.clock,
      cascade: true,
      onMove: (command) => this.#move(command),
    });
  }

  protected async deal(): Promise<GameHost> {
    this.#step = 0;
    return (this.#host = this.#newBoard());
  }

  async #move(command: Command): Promise<void> {
    const host = this.#host;
    this.#step = Math.min(this.#step + 1, STEPS.length);
    host.apply(command);
    if (!host.isCleared) return;
    host.end({
      won: true,
      exploded: [],
      grid: Grid.fromMines(COVERED.width, COVERED.height, MINES.map(fromPair)),
    });
    this.context.tell(text.won(), 'won');
    await this.withRecords((records) => records.advanceLesson('tutorial', 1));
  }

  override refuses(action: SessionAction): Message | undefined {
    const step = STEPS.at(this.#step);
    if (step && (action.type === 'hint' || action.type === 'odds')) return this.#instruction(step);
    if (action.type !== 'move') return super.refuses(action);
    if (step)
      return action.action === step.action && holds([step.cell], action.cell)
        ? undefined
        : this.#instruction(step);
    const opens = cellsOpenedBy({ action: action.action, ...action.cell }, this.#host.view);
    if (!opens.some((cell) => holds(MINES, cell))) return undefined;
    return (action.action === 'chord' ? text.chordHitsMine : text.thatIsAMine)({
      cell: cellName(action.cell),
    });
  }

  #instruction({ action, cell, ask }: Step): Message {
    const device = this.#device();
    const settings = this.context.settings();
    const needsButtons = device === 'mouse' && !settings.leftChords;
    const instruction = ask({ cell: nameOf(cell), device: needsButtons ? 'buttons' : device });
    // Doing as told would then make the other move, which is refused with the same words.
    const isSwapped = settings.flagMode && action !== 'chord' && POINTING.includes(device);
    return isSwapped
      ? joined([text.flagModeIsOn({ button: flagMode() }), instruction])
      : instruction;
  }

  display(): ModeDisplay {
    const { title } = lessonOf('tutorial');
    if (this.#host.ending) {
      return {
        title,
        sheet: { lines: [text.whatNext()] },
        choices: [...this.#onwards, leaveChoice(text.play())],
      };
    }
    const step = STEPS.at(this.#step);
    const headline = text.step({ step: this.#step + 1, steps: STEPS.length + 1 });
    const choices = [leaveChoice()];
    if (!step)
      return {
        title,
        sheet: { headline, lines: [text.readFinish(), text.finish({ device: this.#device() })] },
        choices,
      };
    const { cell, number = cell } = step;
    const reason = step.reason({ cell: nameOf(cell), number: nameOf(number), count: MINES.length });
    return {
      title,
      sheet: { headline, lines: [reason, this.#instruction(step)] },
      marks: [...marked([number], 'because'), ...marked([cell], step.mark)],
      choices,
    };
  }
}

function nameOf(cell: CellPair): string {
  return cellName(fromPair(cell));
}
