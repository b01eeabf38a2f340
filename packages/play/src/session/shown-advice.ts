import { fromPair, type Analysis, type BoardView, type Cell, type Hint } from '@minesweeper/core';
import { joined } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/session';
import { marked, type MarkedCell } from '../board/scene.ts';
import type { Notices } from './notices.ts';
import type { SolverJobs } from './solver-jobs.ts';

const LAST_STEP = 3;

/** The hint that is showing, a step at a time, and the odds while they are switched on. */
export class ShownAdvice {
  readonly #jobs: SolverJobs;
  readonly #notices: Notices;
  readonly #onChange: () => void;
  /** Replaced at every move, which tells an answer that is still on its way that it is stale. */
  #position: { hint?: Promise<Hint | undefined>; step: number } = { step: 0 };
  #fetchingOdds = false;
  wantsOdds = false;
  hint: Hint | undefined;
  marks: readonly MarkedCell[] = [];
  odds: Analysis['probabilities'] | undefined;

  constructor(jobs: SolverJobs, notices: Notices, onChange: () => void) {
    this.#jobs = jobs;
    this.#notices = notices;
    this.#onChange = onChange;
  }

  /** Where to look; asked again, the reason; asked again, the move. It gives the cell to look at. */
  async showHint(view: BoardView): Promise<Cell | undefined> {
    const position = this.#position;
    const step = (position.step = Math.min(LAST_STEP, position.step + 1));
    position.hint ??= this.#jobs.ask(text.findingHint(), 'hint', view.toPosition());
    const hint = await position.hint.catch((error: unknown) => {
      this.#position = { step: 0 };
      throw error;
    });
    if (position !== this.#position || !hint) return undefined;
    const { where, reason, move } = hint.messages;
    this.#notices.replace(joined([[...where, text.askAgain()], reason, move][step - 1]), 'hint');
    this.hint = hint;
    this.marks = hintMarks(hint, step > 1);
    const focus = step === LAST_STEP ? hint.targets.at(0) : (hint.focus ?? hint.because).at(0);
    return focus && fromPair(focus);
  }

  toggleOdds(): void {
    this.wantsOdds = !this.wantsOdds;
    this.odds = undefined;
    this.#notices.replace(this.wantsOdds ? text.oddsOn() : text.oddsOff());
  }

  dropHint(): void {
    this.#position = { step: 0 };
    this.hint = undefined;
    if (this.marks.length > 0) this.marks = [];
  }

  /** For a game that is over or new. Odds must be asked for anew, since they mark it as assisted. */
  reset(): void {
    this.wantsOdds = false;
    this.odds = undefined;
    this.dropHint();
  }

  /** It asks one question at a time, however fast the moves come. */
  async updateOdds(view: () => BoardView): Promise<void> {
    if (this.#fetchingOdds) return;
    this.#fetchingOdds = true;
    try {
      for (let asked; this.wantsOdds && asked !== this.#position;) {
        asked = this.#position;
        const analysis = await this.#jobs.ask(text.findingOdds(), 'odds', view().toPosition());
        if (!this.wantsOdds || asked !== this.#position) continue;
        this.odds = analysis.probabilities;
        if (!analysis.exact) this.#notices.replace(text.oddsApproximate());
      }
    } catch (error) {
      this.reset();
      throw error;
    } finally {
      this.#fetchingOdds = false;
      this.#onChange();
    }
  }
}

/** The numbers that a hint rests on and, with `conclusion`, the cells that it is about. */
export function hintMarks(hint: Hint, conclusion: boolean): MarkedCell[] {
  const because = marked(hint.focus ?? hint.because, 'because');
  if (!conclusion) return because;
  const mark = hint.kind === 'guess' ? 'suggested' : hint.action === 'flag' ? 'mine' : 'safe';
  return [...because, ...marked(hint.targets, mark)];
}
