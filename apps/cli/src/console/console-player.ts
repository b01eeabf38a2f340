import { untilAborted } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import { practiseKey } from '@minesweeper/messages/training';
import {
  actionOfControl,
  actionOfMove,
  type Choice,
  type Report,
  type Session,
  type SessionAction,
  type SessionOptions,
  type SessionState,
  type TypedMove,
  type Word,
} from '@minesweeper/play';
import { helpLines } from './help-lines.ts';
import type { Keyboard, Streams } from './keyboard.ts';
import { Printer, worded } from './printer.ts';
import { Prompts, type Answer } from './prompts.ts';
import { Reports } from './reports.ts';

const WORDS_AFTER_LOSS = ['undo', 'retry', 'review', 'figures', 'insights'];

/** A person who reads printed boards and types moves: what is printed and asked in each phase. */
export class ConsolePlayer {
  readonly reports: Reports;
  readonly #session: Session;
  readonly #keyboard: Keyboard;
  readonly #printer: Printer;
  readonly #prompts: Prompts;
  #isOver = false;
  /** A long text was just printed, which the board would push off the screen. */
  #isReading = false;
  #lastReport: Report | undefined;
  #lastResult = '';

  constructor(
    session: Session,
    options: SessionOptions,
    keyboard: Keyboard,
    output: Streams['output'],
  ) {
    this.#session = session;
    this.#keyboard = keyboard;
    this.#printer = new Printer(output);
    this.#prompts = new Prompts(keyboard, this.#printer);
    this.reports = new Reports(options, this.#printer);
  }

  get #state(): SessionState {
    return this.#session.state;
  }

  /** Plays until a win, `quit`, or the end of input. */
  async run(): Promise<void> {
    while (!this.#isOver) {
      const { phase, question, choices, ending } = this.#state;
      if (question) await this.#answerQuestion(question.message);
      else if (phase === 'paused' || phase === 'handover') await this.#waitForKey();
      else if (phase === 'waiting' || (ending && choices.length > 0)) await this.#choose();
      else if (ending) await (ending.won ? this.#afterWin() : this.#afterLoss());
      else await this.#takeTurn();
    }
  }

  async #takeTurn(): Promise<void> {
    const state = this.#state;
    const printer = this.#printer;
    // Notices go below the board when odds make it so tall that it would push them off the screen.
    if (!state.showsOdds) printer.notices(state);
    printer.sheet(state);
    if (state.startNote) printer.say(state.startNote);
    if (!this.#isReading) {
      printer.status(state);
      printer.board(state);
    }
    printer.notices(state);
    printer.choices(state.choices);
    await this.#obey(await this.#ask());
  }

  /** A mode can move on by itself, as when a race begins. The prompt then gives way to the new state. */
  async #ask(prompt?: Message, onEnter?: Choice): Promise<Answer> {
    const stage = ({ gameNumber, phase, choices, sheet, warning }: SessionState): string => {
      const standing = prompt && (sheet?.stage ?? sheet);
      return JSON.stringify([gameNumber, phase, choices.map(({ id }) => id), warning, standing]);
    };
    const { scene, choices } = this.#state;
    const asked = stage(this.#state);
    const stop = this.#session.subscribe(
      (state) => stage(state) !== asked && this.#keyboard.nudge(),
    );
    const answer = await this.#prompts.move(scene, choices, prompt).finally(stop);
    this.#isReading = false;
    this.#printer.print('');
    const isEnter = Array.isArray(answer) && answer.length === 0 && stage(this.#state) === asked;
    return isEnter && onEnter ? onEnter : answer;
  }

  async #obey(answer: Answer): Promise<void> {
    if (typeof answer === 'string') await this.#obeyWord(answer);
    else if ('action' in answer) await this.#do(answer.action);
    else await this.#move(answer);
  }

  async #move(moves: readonly TypedMove[]): Promise<void> {
    // The game paused itself while the prompt was up, and a typed move is a wish to go on.
    if (moves.length > 0 && this.#state.phase === 'paused') await this.#do({ type: 'resume' });
    // A script cannot see when a wait is over, so its moves keep until then.
    const isEarly = moves.length > 0 && !this.#keyboard.isTerminal;
    if (isEarly) await this.#until(({ phase, sheet }) => phase !== 'waiting' || !sheet?.stage);
    const { gameNumber } = this.#state;
    for (const move of moves) {
      if (this.#state.ending || this.#state.gameNumber !== gameNumber) return;
      const before = this.#state.announcement;
      await this.#do(actionOfMove(move));
      // Moves go to a server one after another, and only the last answer is waited for.
      if (move === moves.at(-1)) await this.#until(({ awaitsAnswer }) => !awaitsAnswer);
      const { announcement, showsOdds, ending } = this.#state;
      if (announcement !== before && announcement?.refused) {
        this.#printer.say(announcement.message);
        this.#isReading = moves.length === 1 && showsOdds;
      }
      if (!ending) this.#printer.notices(this.#state);
    }
  }

  /** Gives up on a warning or a closed keyboard, since what it waits for may then never come. */
  async #until(holds: (state: SessionState) => boolean): Promise<void> {
    const { closed } = this.#keyboard;
    while (!holds(this.#state) && !this.#state.warning && !closed.aborted) {
      let stop = (): void => {};
      const changed = new Promise((resolve) => (stop = this.#session.subscribe(resolve)));
      await untilAborted(changed, closed)
        .catch(() => {})
        .finally(stop);
    }
  }

  async #obeyWord(word: Word): Promise<unknown> {
    switch (word) {
      case 'quit':
        return (this.#isOver = true);
      case 'help':
        this.#isReading = true;
        return this.#printer.print(...helpLines(), '');
      case 'scores':
        this.#isReading = true;
        return this.reports.scores(this.#state.player);
      case 'insights':
        this.#isReading = true;
        return this.reports.insights(this.#state.player);
      case 'figures':
        this.#isReading = true;
        return this.reports.figures(this.#state.ending?.record);
      case 'position':
        return this.#do({ type: 'position' });
      case 'saved':
        return this.#do(await this.reports.pickSave(this.#prompts));
      default:
        return this.#do(actionOfControl(word === 'code' ? 'share' : word));
    }
  }

  /** Prints what the action asked to see. After a review it gives the way to try again from there. */
  async #do(action: SessionAction | undefined): Promise<SessionAction | undefined> {
    if (action) await this.#session.dispatch(action);
    const { report } = this.#state;
    if (!report || report === this.#lastReport) return undefined;
    this.#lastReport = report;
    this.#isReading = true;
    return this.reports.print(report);
  }

  async #answerQuestion(question: Message): Promise<void> {
    const answer = await this.#prompts.line(text.yesOrNo({ question }));
    this.#isOver = answer === undefined;
    await this.#do({ type: 'answer', yes: answer === 'y' || answer === 'yes' });
  }

  async #waitForKey(): Promise<void> {
    const state = this.#state;
    const isHandover = state.phase === 'handover';
    if (this.#keyboard.isTerminal && !isHandover) this.#printer.clearScreen();
    this.#printer.notices(state);
    this.#printer.sheet(state);
    const key = await this.#prompts.anyKey(
      isHandover ? text.anyKeyToStart() : text.anyKeyToGoOn(),
      state.scene,
    );
    if (!key) return void (this.#isOver = true);
    key.passOn();
    this.#printer.print('');
    await this.#do({ type: 'resume' });
  }

  /** The board takes no moves, and the mode says what can be done. */
  async #choose(): Promise<void> {
    const state = this.#state;
    const { choices, sheet, scene, phase } = state;
    const printer = this.#printer;
    const result = `${state.gameNumber} ${phase}`;
    if (phase !== 'waiting' && result !== this.#lastResult) {
      printer.result(state);
      printer.print('');
    }
    this.#lastResult = result;
    printer.notices(state);
    const routine = choices.find((choice) => choice.routine);
    const prompted = choices.find((choice) => choice.prompt);
    printer.sheet(state, { headline: !prompted });

    if (prompted?.prompt) {
      printer.print(worded(prompted.prompt), '');
      const key = await this.#prompts.anyKey(sheet?.headline ?? prompted.label, scene);
      this.#isOver = key?.typed !== prompted.key;
      await this.#do((this.#isOver ? choices.find(({ id }) => id === 'leave') : prompted)?.action);
    } else if (routine) {
      const { isTerminal } = this.#keyboard;
      this.#isOver = isTerminal && !(await this.#prompts.anyKey(text.anyKeyToHide(), scene));
      if (this.#isOver) return;
      if (isTerminal) printer.clearScreen();
      await this.#do(routine.action);
    } else {
      printer.choices(choices);
      const primary = choices.find((choice) => choice.primary);
      await this.#obey(await this.#ask(text.enterChoice(), primary));
    }
  }

  // The program ends here, so this is the one chance to say what can be done with the game.
  async #afterWin(): Promise<void> {
    this.#printer.result(this.#state);
    this.#printer.print(worded(text.reviewCommand()));
    await this.#session.dispatch({ type: 'share' });
    const { report, assisted } = this.#state;
    const code = report?.type === 'share' && !assisted && report.challenge;
    if (code) this.#printer.print(worded(text.challengeCommand({ code })));
    this.#isOver = true;
  }

  async #afterLoss(): Promise<unknown> {
    this.reports.practice = undefined;
    this.#printer.result(this.#state, text.keysAfterLoss());
    for (let tryAgain: SessionAction | undefined; ;) {
      const key = await this.#prompts.anyKey(
        text.anyKeyToPlayAgain(),
        this.#state.scene,
        WORDS_AFTER_LOSS,
      );
      if (!key) return (this.#isOver = true);
      this.#printer.print('');
      this.#isReading = false;
      if (key.typed === 'z' || key.typed === 'undo') return this.#do({ type: 'undo' });
      if (key.typed === 'retry') return this.#do({ type: 'retry' });
      if (key.typed === 'figures' || key.typed === 'insights') {
        await this.#obeyWord(key.typed);
        continue;
      }
      if (key.typed === 't' && tryAgain) return this.#do(tryAgain);
      if (key.typed === 'p' && this.reports.practice) return this.#do(this.reports.practice);
      if (key.typed !== 'r' && key.typed !== 'review') return this.#do({ type: 'new' });
      tryAgain = await this.#do({ type: 'review' });
      if (tryAgain) this.#printer.say(text.tryAgainKey());
      if (this.reports.practice) this.#printer.say(practiseKey());
    }
  }
}
