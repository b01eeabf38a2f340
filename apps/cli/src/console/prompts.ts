import { reasonOf, type Action, type Size } from '@minesweeper/core';
import type { Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/console';
import { cancelled } from '@minesweeper/messages/session';
import {
  parseLine,
  type Choice,
  type TypedLine,
  type TypedMove,
  type Word,
} from '@minesweeper/play';
import { ESCAPE, type Keyboard } from './keyboard.ts';
import { worded, type Printer } from './printer.ts';

export type Answer = readonly TypedMove[] | Word | Choice;

/** What answered "Press any key". `typed` is in lower case, and empty for a key that types nothing. */
export interface AnyKey {
  readonly typed: string;
  /** Has the next prompt read a line that was meant as a move or a command. */
  readonly passOn: () => void;
}

/** Asks the console's questions, until an answer is understood. */
export class Prompts {
  readonly #keyboard: Keyboard;
  readonly #printer: Printer;
  /** A letter that answered "Press any key", and may have been the first of a typed line. */
  #carried = '';

  constructor(keyboard: Keyboard, printer: Printer) {
    this.#keyboard = keyboard;
    this.#printer = printer;
  }

  /** Gives the line's moves, its word or its choice; `quit` at the end of input. */
  async move(size: Size, choices: readonly Choice[], prompt?: Message): Promise<Answer> {
    const example = `A${size.height}`;
    for (;;) {
      const typed = await this.#read(prompt ?? text.enterCell({ example }), size, choices, 'open');
      if (!('kind' in typed)) return typed;
      if (typed.kind === 'word') return typed.word;
      if (typed.kind !== 'verb') return typed.kind === 'moves' ? typed.moves : [];
      const cell = await this.#read(
        text.whichCell({ action: typed.action }),
        size,
        [],
        typed.action,
      );
      if ('moves' in cell) return cell.moves;
      if ('word' in cell && cell.word !== 'cancel') return cell.word;
      this.#printer.say(cancelled());
    }
  }

  async line(prompt: Message): Promise<string | undefined> {
    this.#carried = '';
    return (await this.#keyboard.line(worded(prompt)))?.trim().toLowerCase();
  }

  /**
   * Undefined means that the player wants to leave. A key that begins one of `words` waits for
   * the rest of its line, since acting on it would throw away the game that the word is about.
   */
  async anyKey(
    prompt: Message,
    size: Size,
    words: readonly string[] = [],
  ): Promise<AnyKey | undefined> {
    const carried = this.#carried;
    const startOfWord = (key: string): string | undefined =>
      [carried + key, key].find(
        (start) => words.some((word) => word.startsWith(start.toLowerCase())) && start !== 'r',
      );
    const answer = await this.#keyboard.key(worded(prompt), startOfWord);
    if (!answer) return undefined;
    const entered = 'key' in answer ? answer.key : answer.line;
    const typed = (words.includes(carried + entered) ? carried + entered : entered)
      .trim()
      .toLowerCase();
    this.#carried = 'key' in answer && /^[a-z\d]$/i.test(entered) ? typed : '';
    if (['q', 'quit', ESCAPE].includes(typed)) return undefined;
    const isMeant = 'line' in answer && typed !== 'pause' && isUnderstood(entered, size);
    return { typed, passOn: () => isMeant && this.#keyboard.unread(entered) };
  }

  async #read(
    prompt: Message,
    size: Size,
    choices: readonly Choice[],
    action: Action,
  ): Promise<TypedLine | Choice> {
    for (;;) {
      const entered = await this.#keyboard.line(worded(prompt));
      if (entered === undefined) return { kind: 'word', word: 'quit' };
      const line = this.#withCarriedKey(entered, size);
      if (line === undefined) continue;
      const word = line.trim().toLowerCase();
      const choice = choices.find(({ id, key }) => word === id || word === key);
      try {
        return choice ?? parseLine(line, size, action);
      } catch (error) {
        this.#printer.say(reasonOf(error));
      }
    }
  }

  // The `f` of `f b3` may have gone to "Press any key". Without it the rest would open a mine.
  #withCarriedKey(rest: string, size: Size): string | undefined {
    const whole = this.#carried + rest;
    this.#carried = '';
    if (whole === rest || rest === '' || !isUnderstood(whole, size)) return rest;
    if (rest.startsWith(' ') || !isUnderstood(rest, size)) {
      // The echo of the line lacks that key.
      this.#printer.say(text.takenAs({ line: whole }));
      return whole;
    }
    this.#printer.say(text.whichOne({ one: whole, other: rest }));
    return undefined;
  }
}

function isUnderstood(line: string, size: Size): boolean {
  try {
    return parseLine(line, size).kind !== 'empty';
  } catch {
    return false;
  }
}
