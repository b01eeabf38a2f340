import { LEVELS } from '@minesweeper/core';
import { controlOfKey, isScreenControl, type GameControl } from '@minesweeper/old-play';
import type { Host, View } from '../app/view.ts';
import { BoardPanel } from '../board/board-panel.ts';
import type { Layout } from '../board/layout.ts';
import type { Canvas } from '../drawing/canvas.ts';
import { drawKeyBar } from '../drawing/key-bar.ts';
import { Notes } from '../drawing/notes.ts';
import { drawStatusRow } from '../drawing/status-row.ts';
import { fitted, widthOf, wrap } from '../drawing/text.ts';
import { CodeEntry } from '../pages/sharing.ts';
import { DuelResultPage } from '../pages/duel.ts';
import type { MouseInput, WheelInput } from '../terminal/input.ts';
import { BoardMouse } from './board-mouse.ts';
import { bannerOf, notesOf, tipsOf } from './guidance.ts';

const SCROLL_MARGIN = 2;

/** The board in play. */
export class GameView implements View {
  readonly #host: Host;
  readonly #board = new BoardPanel();
  readonly #notes = new Notes();
  readonly #mouse: BoardMouse;
  /** A board that scrolled between press and release would put another cell under the pointer. */
  #usingMouse = false;
  #pageRows = 1;

  constructor(host: Host) {
    this.#host = host;
    this.#mouse = new BoardMouse(host.session.player);
  }

  draw(canvas: Canvas): void {
    const { session } = this.#host;
    const { player, status } = session;
    const banner = bannerOf(session);
    const layout = this.#board.draw(canvas, player, {
      focus: player.cursor,
      margin: this.#usingMouse ? 0 : SCROLL_MARGIN,
      showsCursor: banner.length === 0,
    });
    this.#pageRows = layout.visible.height;
    drawStatusRow(canvas, layout.status, status.title + (status.assisted ? ', assisted' : ''), [
      ['Mines', String(status.minesLeft)],
      ['Time', String(Math.floor(status.timeMs / 1000))],
      ['Clicks', String(status.clicks)],
    ]);
    drawBanner(canvas, layout, banner);
    const notes = notesOf(session, layout);
    this.#notes.draw(canvas, layout.notes, notes, session.table.work.progress);
    if (layout.hasKeyBar) drawKeyBar(canvas, tipsOf(session), (key) => this.key(key));
  }

  key(key: string): void {
    const { player } = this.#host.session;
    this.#usingMouse = false;
    if (key === 'Tab') return this.#notes.turnPage();
    if (key === 'PageUp' || key === 'PageDown') {
      const rows = key === 'PageUp' ? -this.#pageRows : this.#pageRows;
      return void player.inTurn(() =>
        player.placeCursor({ x: player.cursor.x, y: player.cursor.y + rows }),
      );
    }
    const control = controlOfKey(key);
    if (!control) return;
    if (isScreenControl(control)) this.#host.show(control);
    else void this.#act(control);
  }

  mouse(input: MouseInput): void {
    this.#usingMouse = true;
    this.#mouse.handle(input, this.#board.cellAt(input.x, input.y));
  }

  /** The cursor is carried along, so that no key acts on a cell out of sight. */
  wheel(input: WheelInput): void {
    const { player } = this.#host.session;
    this.#usingMouse = true;
    this.#board.wheel(input);
    void player.inTurn(() => player.placeCursor(this.#board.viewport.nearest(player.cursor)));
  }

  paste(text: string): void {
    this.#host.open(new CodeEntry(this.#host, text));
  }

  leave(): void {
    this.#mouse.cancel();
  }

  async #act(control: GameControl): Promise<void> {
    const { session, preferences } = this.#host;
    const result = session.duel?.result;
    if (control === 'new' && result) return this.#host.open(new DuelResultPage(this.#host, result));
    await session.act(control);
    if (control in LEVELS) preferences.rememberPlan(session.plan);
  }
}

function drawBanner(
  canvas: Canvas,
  { cells, status }: Layout,
  [title, ...rest]: readonly string[],
): void {
  if (title === undefined) return;
  const { selected, inset } = canvas.look.theme;
  const room = Math.min(status.width, Math.max(cells.width, 24)) - 4;
  const lines = [
    ...wrap(title, room)
      .slice(0, 4)
      .map((text) => ({ text, style: selected })),
    ...rest.map((text) => ({ text, style: inset })),
  ];
  const width = Math.max(...lines.map(({ text }) => widthOf(text))) + 4;
  const top = cells.y + Math.max(0, (cells.height - lines.length) >> 1);
  lines.forEach(({ text, style }, i) =>
    canvas.writeCentred(cells, top + i, [{ text: fitted(text, width, 'centre'), style }]),
  );
}
