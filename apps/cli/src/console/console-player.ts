import { Command, messageOf, type Action } from '@minesweeper/core';
import { HumanPlayer } from '@minesweeper/old-play';
import { wrapped, type Screen } from '../shell/fitting.ts';
import { wantsColour } from '../shell/output.ts';
import { boardLines } from './board-lines.ts';
import { Keyboard, type Streams } from './keyboard.ts';
import { parseLine, type TypedLine, type TypedMove, type Word } from './typed-line.ts';

/** A person who reads printed boards and types moves. */
export class ConsolePlayer extends HumanPlayer {
  readonly keyboard: Keyboard;
  readonly #output: Streams['output'];

  constructor(streams: Streams) {
    super();
    this.keyboard = new Keyboard(streams);
    this.#output = streams.output;
  }

  get screen(): Screen {
    return { colour: wantsColour(this.#output), columns: this.#output.columns };
  }

  /** Printed text cannot be redrawn: the whole board is printed once a turn instead. */
  protected draw(): void {}

  print(...lines: string[]): void {
    this.#output.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Prints sentences. A terminal would break them mid-word, so there they are wrapped first. */
  say(text: string): void {
    this.print(...wrapped(text, this.#output.columns));
  }

  printBoard(): void {
    this.print(...boardLines(this, { ...this.screen, solution: this.result?.grid }), '');
  }

  /** Asks until a line is understood. Gives its moves, or its word; `quit` at the end of input. */
  async ask(): Promise<readonly TypedMove[] | Word> {
    for (;;) {
      const typed = await this.#read(
        `Please enter a column and row (e.g. A${this.height}):`,
        'open',
      );
      if (typed.kind === 'word') return typed.word;
      if (typed.kind !== 'verb') return typed.kind === 'moves' ? typed.moves : [];
      const cell = await this.#read(
        `Which cell do you want to ${typed.action}? (Enter to cancel):`,
        typed.action,
      );
      if (cell.kind === 'moves') return cell.moves;
      if (cell.kind === 'word' && cell.word !== 'cancel') return cell.word;
      this.print('Cancelled.');
    }
  }

  /** Opening an open number chords it. */
  make({ action, x, y }: TypedMove): Promise<void> {
    return action === 'open' ? this.open({ x, y }) : this.send(new Command(action, x, y));
  }

  /** Whether the line would be taken at the prompt. */
  understands(line: string): boolean {
    try {
      return parseLine(line, this).kind !== 'empty';
    } catch {
      return false;
    }
  }

  async #read(prompt: string, action: Action): Promise<TypedLine> {
    for (;;) {
      const line = await this.keyboard.line(prompt);
      try {
        return line === undefined ? { kind: 'word', word: 'quit' } : parseLine(line, this, action);
      } catch (error) {
        this.say(messageOf(error));
      }
    }
  }
}
