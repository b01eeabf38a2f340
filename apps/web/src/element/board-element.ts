import { reasonOf } from '@minesweeper/core';
import { formatterFor, needsCatalogue, type Message } from '@minesweeper/messages';
import catalogues from 'virtual:catalogues';
import { followSystemScheme } from '../board/system-scheme.ts';
import { loaded } from '../client/loaded.ts';
import {
  CONTENT_ATTRIBUTES,
  contentOf,
  languageOf,
  LOOK_ATTRIBUTES,
  settingOf,
  sourceOf,
} from './attributes.ts';
import { Frame, type View } from './frame.ts';
import { playBoards } from './game-view.ts';
import type { MinesweeperBoard } from './types.ts';

// Importing the element must not fail on a server, which has no HTMLElement.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<minesweeper-board>`: keeps a Frame in step with its attributes, for as long as it is on a page. */
export class BoardElement extends Base implements MinesweeperBoard {
  static readonly observedAttributes = [...CONTENT_ATTRIBUTES, ...LOOK_ATTRIBUTES];

  readonly #frame = new Frame(this);
  /** Ends the view that is showing or starting. There is none while the element is off the page. */
  #showing: AbortController | undefined;
  #isStale = false;
  #isUpdateDue = false;
  #lookNumber = 0;
  #problems: { look?: Message; content?: Message } = {};

  connectedCallback(): void {
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    this.#isStale ||= CONTENT_ATTRIBUTES.includes(name);
    this.#updateSoon();
  }

  restart(): void {
    this.#isStale = true;
    this.#updateSoon();
  }

  // Waiting lets a script set several attributes in turn, or move the element without ending its game.
  #updateSoon(): void {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      if (this.#isStale || !this.isConnected) {
        this.#showing?.abort();
        this.#frame.clear();
        this.#showing = this.#problems.content = undefined;
      }
      this.#isUpdateDue = this.#isStale = false;
      if (!this.isConnected) return;
      const dressed = this.#applyLook();
      if (!this.#showing) void this.#show((this.#showing = new AbortController()).signal, dressed);
    });
  }

  async #show(signal: AbortSignal, dressed: Promise<void>): Promise<void> {
    const frame = this.#frame;
    followSystemScheme(() => void this.#applyLook(), signal);
    try {
      await dressed;
      const start = await starterOf(contentOf(this));
      signal.throwIfAborted();
      const view = await start(frame, signal);
      signal.throwIfAborted();
      frame.view = view;
    } catch (error) {
      if (signal.aborted) return;
      this.#problems.content = reasonOf(error);
    }
    frame.ready();
    this.#draw();
  }

  async #applyLook(): Promise<void> {
    const number = ++this.#lookNumber;
    const frame = this.#frame;
    let problem: Message | undefined;
    // A wrong skin is told in the right language, and a wrong language in the right skin.
    try {
      frame.dress(settingOf(this, 'skin'), settingOf(this, 'theme'));
    } catch (error) {
      problem = reasonOf(error);
    }
    try {
      const tag = languageOf(this);
      const catalogue = needsCatalogue(tag) ? (await loaded(catalogues[tag]())).default : {};
      if (number === this.#lookNumber) frame.speak(tag, formatterFor(tag, catalogue));
    } catch (error) {
      problem = reasonOf(error);
    }
    if (number !== this.#lookNumber) return;
    this.#problems.look = problem;
    this.#draw();
  }

  #draw(): void {
    this.#frame.showProblem(this.#problems.content ?? this.#problems.look);
    this.#frame.view?.draw();
  }
}

/** Only a game's code comes with the element. The rest is loaded when an attribute asks for it. */
async function starterOf(
  content: URLSearchParams,
): Promise<(frame: Frame, signal: AbortSignal) => View | Promise<View>> {
  const source = sourceOf(content);
  const value = (source && content.get(source)) ?? '';
  if (source === 'replay') {
    const { showReplay } = await loaded(import('./replay-view.ts'));
    return (frame, signal) => showReplay(frame, value, signal);
  }
  if (source === 'position') {
    const { showPosition } = await loaded(import('./position-view.ts'));
    return (frame, signal) => showPosition(frame, value, content.has('odds'), signal);
  }
  if (source === 'puzzle') {
    const { playPuzzles } = await loaded(import('./puzzle-view.ts'));
    return (frame, signal) => playPuzzles(frame, value, signal);
  }
  return (frame, signal) => playBoards(frame, content, signal);
}
