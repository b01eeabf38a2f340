import type { Message } from '@minesweeper/messages';
import type { MarkedCell } from '../../board/scene.ts';
import type { SessionAction } from '../mode.ts';
import type { PracticeBoard } from './practice-board.ts';

/** One board with one task. The mode around it decides what an answer counts for. */
export interface Exercise {
  readonly host: PracticeBoard;
  /** What to do. */
  readonly task: readonly Message[];
  /** Once it is answered: whether that was right, in one sentence. */
  readonly verdict: Message | undefined;
  /** How it is solved, in words and on the board. */
  readonly solution: readonly Message[];
  readonly solutionMarks: readonly MarkedCell[];
  /** What the board shows now: the task's own marks, and the solution's once it is answered. */
  readonly marks: readonly MarkedCell[];
  refuses(action: SessionAction): Message | undefined;
}

/** Hears the answer. The Session takes no other input until it is done. */
export type OnAnswer = (isRight: boolean) => void | Promise<void>;
