import * as archiveText from '@minesweeper/messages/archive';
import * as text from '@minesweeper/messages/tui';
import { isCovered, type SessionState } from '@minesweeper/play';
import type { Host, View } from '../app/view.ts';
import { BoardPanel } from '../board/board-panel.ts';
import type { Canvas } from '../drawing/canvas.ts';
import { drawKeyBar } from '../drawing/key-bar.ts';
import { drawStatusRow } from '../drawing/status-row.ts';
import { Notes } from '../forms/notes.ts';
import { NamePage } from '../pages/settings.ts';
import { CodePage } from '../pages/sharing.ts';
import type { MouseInput, WheelInput } from '../terminal/input.ts';
import { CellPrompt } from './cell-prompt.ts';
import { COPY_KEY, NAME_KEY, notesOf, pausedRows, questionRows, wantsName } from './game-notes.ts';
import { tipsOf } from './game-tips.ts';
import { TuiPlayer } from './tui-player.ts';

const SCROLL_MARGIN = 2;

/** The board in play, and everything else in the Session's state. It is the same for every mode. */
export class GameView implements View {
  readonly #host: Host;
  readonly #player: TuiPlayer;
  readonly #board = new BoardPanel();
  readonly #notes = new Notes();
  readonly #box = new Notes();
  /** A board that scrolled between press and release would put another cell under the pointer. */
  #usingMouse = false;
  #pageRows = 1;
  #drawnBoard: string | undefined;
  #prompt: CellPrompt | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#player = new TuiPlayer(host);
  }

  draw(canvas: Canvas): void {
    const { state } = this.#host;
    const { phase, title, question } = state;
    const press = (key: string): void => this.key(key);
    const layout = this.#board.draw(canvas, state.scene, {
      focus: state.cursor,
      margin: this.#usingMouse ? 0 : SCROLL_MARGIN,
      showsCursor: !isCovered(phase),
    });
    this.#pageRows = layout.visible.height;
    this.#drawnBoard = this.#nameOfBoard(state);
    drawStatusRow(canvas, layout.status, state.assisted ? text.assistedTitle({ title }) : title, [
      [text.mines(), state.minesLeft],
      [archiveText.timeMs(), Math.floor(state.timeMs / 1000)],
      [archiveText.clicks(), state.clicks],
    ]);
    const notes = notesOf(state, layout, press);
    if (question) this.#box.drawBox(canvas, layout.cells, { rows: questionRows(question, press) });
    else if (phase === 'handover' || phase === 'waiting') {
      // Nothing of the board can be seen, so standings and lobbies get its room.
      this.#notes.drawBox(canvas, layout.cells, notes);
    } else {
      this.#notes.draw(canvas, layout.notes, notes);
      if (phase === 'paused') this.#box.drawBox(canvas, layout.cells, { rows: pausedRows(state) });
    }
    if (this.#prompt) this.#prompt.draw(canvas);
    else if (layout.hasKeyBar) drawKeyBar(canvas, tipsOf(state), press);
  }

  askForCell(): void {
    this.#prompt = new CellPrompt(this.#host, () => (this.#prompt = undefined));
  }

  key(key: string): void {
    const host = this.#host;
    const { state } = host;
    const copy = state.sheet?.copy;
    this.#usingMouse = false;
    if (this.#prompt) return this.#prompt.key(key);
    if (key === 'Tab') return (state.question ? this.#box : this.#notes).turnPage();
    if (this.#player.key(key) || state.question) return;
    if (key === 'PageUp' || key === 'PageDown') {
      const y = state.cursor.y + (key === 'PageUp' ? -this.#pageRows : this.#pageRows);
      void host.dispatch({ type: 'cursor', to: { x: state.cursor.x, y } });
    } else if (key === NAME_KEY && wantsName(state)) host.open(new NamePage(host));
    else if (key === COPY_KEY && copy) {
      host.copy(copy);
      void host.dispatch({ type: 'tell', message: text.copied() });
    }
  }

  mouse(input: MouseInput): void {
    const board = this.#nameOfBoard(this.#host.state);
    // A board that has changed since the last frame is not the one that the player aimed at.
    const cell = board === this.#drawnBoard ? this.#board.cellAt(input.x, input.y) : undefined;
    this.#usingMouse = true;
    this.#prompt = undefined;
    this.#player.mouse(input, cell, board);
  }

  /** The cursor is carried along, so that no key acts on a cell out of sight. */
  wheel(input: WheelInput): void {
    this.#usingMouse = true;
    this.#board.wheel(input);
    const to = this.#board.viewport.nearest(this.#host.state.cursor);
    void this.#host.dispatch({ type: 'cursor', to });
  }

  paste(text: string): void {
    if (this.#prompt) this.#prompt.type(text);
    else if (!this.#host.state.question) this.#host.open(new CodePage(this.#host, text));
  }

  leave(): void {
    this.#player.releaseMouse();
  }

  #nameOfBoard({ gameNumber, phase, question }: SessionState): string {
    return [gameNumber, isCovered(phase), !question, this.#board.placement].join();
  }
}
