import { english, type Message, type Value } from '@minesweeper/messages';
import { loading, minefield } from '@minesweeper/messages/web';
import { readSettings, type Settings, type Tone } from '@minesweeper/play';
import type { BoardGrid } from '../board/board-grid.ts';
import boardStyles from '../board/board.css?inline';
import { div } from '../board/element.ts';
import { applySkin } from '../board/skin.ts';
import { schemeOf } from '../board/system-scheme.ts';
import { keyOf } from '../input/keyboard.ts';
import frameStyles from './frame.css?inline';
import type { MinesweeperBoardEvents } from './types.ts';

/** What fills a Frame: a game, a position or a replay. */
export interface View {
  draw(): void;
  pressKey(event: KeyboardEvent): void;
}

export interface Note {
  readonly message: Message;
  readonly tone?: Tone;
}

export interface FrameButton {
  /** A button keeps its element, and so the focus, for as long as its id stays. */
  readonly id: string;
  readonly label: Message;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  press(): void;
}

export interface FrameContent {
  readonly title: Message;
  readonly counters: readonly (readonly [label: Message, value: Value])[];
  readonly notes: readonly Note[];
  readonly buttons?: readonly FrameButton[];
  /** For screen readers only. */
  readonly spoken?: Message;
  /** The notes change too fast to be read aloud. */
  readonly quiet?: boolean;
}

/** The page needs these to move on from the element, or to close what it lies in. */
const PAGE_KEYS = ['', 'Tab', 'Escape'];

let styles: CSSStyleSheet | undefined;

/** The inside of the element: counters, a place for the board, notes and buttons, in a shadow root. */
export class Frame {
  view: View | undefined;
  /** For a control of the view's own, after the buttons. */
  readonly extras: HTMLElement = div('extras');
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #title = div('title');
  readonly #counters = div('counters');
  readonly #place = div('board-place');
  readonly #notes = div('notes scrolls');
  readonly #buttons = div('buttons');
  readonly #spoken = div('spoken');
  readonly #problem = div('problem');
  readonly #frame = div(
    'frame',
    this.#problem,
    div('head', this.#title, this.#counters),
    this.#place,
    this.#notes,
    div('controls', this.#buttons, this.extras),
    this.#spoken,
  );
  #format = english;
  #board: BoardGrid | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
    // Open, because the pointer is followed from the window, which must see the cell under it.
    this.#root = host.attachShadow({ mode: 'open' });
    // Unlike a style element, a constructed sheet is allowed under any page's security policy.
    if (!styles) (styles = new CSSStyleSheet()).replaceSync(boardStyles + frameStyles);
    this.#root.adoptedStyleSheets = [styles];
    this.#root.append(this.#frame);
    this.#frame.tabIndex = -1;
    this.#frame.ariaBusy = 'true';
    this.#notes.tabIndex = 0;
    this.#notes.role = 'status';
    this.#problem.role = 'alert';
    this.#spoken.ariaLive = 'polite';
    const { skin, theme } = readSettings({});
    this.dress(skin, theme);
    for (const type of ['keydown', 'keypress', 'keyup'] as const)
      this.#frame.addEventListener(type, (event) => this.#takeKey(event));
  }

  /** Words a message in this element's language. */
  readonly format = (value: Value): string => this.#format(value);

  speak(tag: string, format: (value: Value) => string): void {
    this.#frame.lang = tag;
    this.#format = format;
    this.#board?.reword();
    if (!this.view) setText(this.#title, format(loading()));
  }

  dress(skin: Settings['skin'], theme: Settings['theme']): void {
    applySkin(this.#frame, skin, schemeOf(theme));
  }

  /** Makes a board of this kind, and gives it its place. */
  addBoard<Board extends BoardGrid>(
    Kind: new (label: Message, format: Frame['format']) => Board,
  ): Board {
    const board = (this.#board = new Kind(minefield(), this.format));
    board.zoom.alwaysFits = true;
    board.mount(this.#place);
    return board;
  }

  /** In a box of no given height, the board's shape decides the height. */
  shapeFor({ width, height }: { width: number; height: number }): void {
    this.#place.style.aspectRatio = `${width + 1} / ${height + 1}`;
  }

  clear(): void {
    this.view = this.#board = undefined;
    this.#frame.ariaBusy = 'true';
    for (const part of [
      this.#title,
      this.#counters,
      this.#place,
      this.#notes,
      this.#buttons,
      this.extras,
      this.#spoken,
    ])
      part.replaceChildren();
  }

  ready(): void {
    this.#frame.ariaBusy = 'false';
  }

  /** The style sheet hides all else for as long as there is a problem. */
  showProblem(problem: Message | undefined): void {
    setText(this.#problem, problem ? this.format(problem) : '');
  }

  show({ title, counters, notes, buttons = [], spoken, quiet }: FrameContent): void {
    const { format } = this;
    setText(this.#title, format(title));
    this.#counters.replaceChildren(
      ...counters.map(([label, value]) => div('', format(label), ' ', div('value', format(value)))),
    );
    this.#notes.ariaLive = quiet ? 'off' : 'polite';
    // A line that stays must keep its element, or a screen reader would say it again.
    notes.forEach(({ message, tone = 'info' }, i) => {
      const line = this.#notes.children.item(i) ?? this.#notes.appendChild(div(''));
      line.className = tone;
      setText(line, format(message));
    });
    while (this.#notes.children.length > notes.length) this.#notes.lastChild?.remove();
    setText(this.#spoken, spoken ? format(spoken) : '');
    this.#showButtons(buttons);
  }

  emit<Type extends keyof MinesweeperBoardEvents>(
    type: Type,
    detail: MinesweeperBoardEvents[Type]['detail'],
  ): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #showButtons(buttons: readonly FrameButton[]): void {
    const row = this.#buttons;
    const hadFocus = row.contains(this.#root.activeElement);
    for (const old of [...row.children]) if (!buttons.some(({ id }) => id === old.id)) old.remove();
    buttons.forEach(({ id, label, primary, pressed, disabled, press }, i) => {
      const button =
        this.#root.getElementById(id) ?? Object.assign(document.createElement('button'), { id });
      if (row.children.item(i) !== button) row.insertBefore(button, row.children.item(i));
      setText(button, this.format(label));
      button.className = primary ? 'primary' : '';
      button.ariaPressed = pressed === undefined ? null : `${pressed}`;
      // A button that was truly disabled would drop the focus, and the next key would reach the page.
      button.ariaDisabled = disabled ? 'true' : null;
      button.onclick = disabled ? null : press;
    });
    if (hadFocus && !row.contains(this.#root.activeElement)) this.#board?.takeFocus();
  }

  #takeKey(event: KeyboardEvent): void {
    if (event.type === 'keydown' && !this.#problem.textContent) this.view?.pressKey(event);
    if (event.defaultPrevented || !PAGE_KEYS.includes(keyOf(event))) event.stopPropagation();
  }
}

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
