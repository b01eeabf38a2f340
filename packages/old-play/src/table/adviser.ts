import { fromPair, type Hint } from '@minesweeper/core';
import type { HumanPlayer } from '../player/human-player.ts';
import { marked, type Marked } from '../player/scene.ts';
import type { Notices } from './notices.ts';
import type { Work } from './work.ts';

const LAST_STEP = 3;

/** Shows the coach's hints, a step at a time, and keeps the odds up to date. */
export class Adviser {
  readonly #player: HumanPlayer;
  readonly #work: Work;
  readonly #notices: Notices;
  /** Replaced at every move, which makes answers that are still on their way stale. */
  #position: { hint?: Promise<Hint | undefined>; step: number } = { step: 0 };
  #wantsOdds = false;
  #fetchingOdds = false;

  constructor(player: HumanPlayer, work: Work, notices: Notices) {
    this.#player = player;
    this.#work = work;
    this.#notices = notices;
  }

  get showsOdds(): boolean {
    return this.#wantsOdds;
  }

  /** Where to look; asked again, the reason; asked again, the move. */
  async hint(): Promise<void> {
    const position = this.#position;
    const step = (position.step = Math.min(LAST_STEP, position.step + 1));
    position.hint ??= this.#work.ask('Looking for a hint', 'hint', this.#player.view.toPosition());
    const hint = await position.hint.catch((error: unknown) => {
      this.#position = { step: 0 };
      throw error;
    });
    if (position !== this.#position || !hint) return;
    this.#notices.say(
      [`${hint.where} Ask again for the reason.`, hint.text, hint.move][step - 1],
      'hint',
    );
    this.#player.showMarks(hintMarks(hint, step > 1));
    const focus = step === LAST_STEP ? hint.targets.at(0) : (hint.focus ?? hint.because).at(0);
    if (focus) await this.#player.moveCursor(fromPair(focus));
  }

  async toggleOdds(): Promise<void> {
    this.#wantsOdds = !this.#wantsOdds;
    this.#notices.say(
      this.#wantsOdds ? 'Odds on: each cell shows its chance of a mine, in percent.' : 'Odds off.',
    );
    await this.#updateOdds();
  }

  async boardChanged(): Promise<void> {
    this.#position = { step: 0 };
    this.#player.showMarks([]);
    await this.#updateOdds();
  }

  /** For a game that is over or new. Odds must be asked for anew, since they mark it as assisted. */
  reset(): void {
    this.#wantsOdds = false;
    void this.boardChanged();
  }

  // One question at a time, however fast the moves come.
  async #updateOdds(): Promise<void> {
    if (!this.#wantsOdds) return this.#player.showOdds(undefined);
    if (this.#fetchingOdds) return;
    this.#fetchingOdds = true;
    try {
      for (let asked; this.#wantsOdds && asked !== this.#position;) {
        asked = this.#position;
        const analysis = await this.#work.ask(
          'Working out the odds',
          'odds',
          this.#player.view.toPosition(),
        );
        if (!this.#wantsOdds || asked !== this.#position) continue;
        this.#player.showOdds(analysis.probabilities);
        if (!analysis.exact)
          this.#notices.say('These odds are approximate: the position is too tangled.');
      }
    } catch (error) {
      this.reset();
      throw error;
    } finally {
      this.#fetchingOdds = false;
    }
  }
}

/** The numbers that a hint rests on and, with `conclusion`, the cells that it is about. */
export function hintMarks(hint: Hint, conclusion: boolean): Marked[] {
  const because = marked(hint.focus ?? hint.because, 'because');
  if (!conclusion) return because;
  const mark = hint.kind === 'guess' ? 'suggested' : hint.action === 'flag' ? 'mine' : 'safe';
  return [...because, ...marked(hint.targets, mark)];
}
