import { messageOf, specOf, type Cell, type GameRecord } from '@minesweeper/core';
import { boardTitle, controlOfKey, isCancellation, type Notice } from '@minesweeper/old-play';
import {
  figureTexts,
  isMistake,
  Playback,
  PLAYBACK_HELP,
  pressPlaybackKey,
  TRY_AGAIN_KEY,
} from '@minesweeper/old-play/playback';
import type { Host, View } from '../app/view.ts';
import { BoardPanel } from '../board/board-panel.ts';
import type { Canvas } from '../drawing/canvas.ts';
import { BACK, drawKeyBar, type KeyTip } from '../drawing/key-bar.ts';
import { Notes } from '../drawing/notes.ts';
import { drawStatusRow } from '../drawing/status-row.ts';
import { NO_BREAK } from '../drawing/text.ts';
import { KeysPage } from '../pages/help.ts';
import type { WheelInput } from '../terminal/input.ts';
import { drawTimeline, TIMELINE_LEGEND } from './timeline.ts';

const SCROLL_MARGIN = 3;
const TRAIL_MS = 400;

/** A review opens at the game's turning point; a replay runs from its start. */
export type PlaybackKind = 'Review' | 'Replay';

/** A finished game to step or run through, with the coach's verdicts. */
export class PlaybackView implements View {
  readonly #host: Host;
  readonly #kind: PlaybackKind;
  readonly #playback: Playback;
  readonly #figures: string;
  readonly #board = new BoardPanel();
  readonly #notes = new Notes();
  #reviewing = true;
  #problem: string | undefined;
  /** Until the first key, a review leads with its summary and may move to the turning point. */
  #untouched = true;

  constructor(host: Host, record: GameRecord, kind: PlaybackKind) {
    this.#host = host;
    this.#kind = kind;
    this.#playback = new Playback(record, () => host.redraw());
    this.#figures = Object.entries(figureTexts(record))
      .map((figure) => figure.join(' ').replaceAll(' ', NO_BREAK))
      .join(', ');
    if (kind === 'Replay') this.#playback.togglePlay();
    else this.#playback.seekTurningPoint();
    void this.#fetchReview();
  }

  draw(canvas: Canvas): void {
    const playback = this.#playback;
    const { record } = playback;
    const layout = this.#board.draw(canvas, playback, {
      focus: this.#focus(),
      margin: SCROLL_MARGIN,
      stripRows: 1,
    });
    if (playback.playing || record.pointer) this.#drawPointer(canvas);
    const title = [boardTitle(specOf(record)), record.player].filter(Boolean).join(', ');
    drawStatusRow(canvas, layout.status, `${this.#kind}: ${title}`, [
      ['Mines', String(playback.minesLeft)],
      ['Time', (playback.timeMs / 1000).toFixed(1).padStart(5)],
      ['Speed', `${playback.speed}x`],
    ]);
    drawTimeline(canvas, layout.strip, playback);
    this.#notes.draw(canvas, layout.notes, this.#notices(), this.#host.session.table.work.progress);
    if (layout.hasKeyBar) drawKeyBar(canvas, this.#tips(), (key) => this.key(key));
  }

  key(key: string): void {
    const host = this.#host;
    const playback = this.#playback;
    const control = controlOfKey(key);
    if (key === 'Tab') return this.#notes.turnPage();
    if (pressPlaybackKey(playback, key)) this.#untouched = false;
    else if (key.toLowerCase() === TRY_AGAIN_KEY) this.#tryAgain();
    else if (control === 'cancel' && this.#reviewing && host.session.table.work.progress)
      host.session.table.work.cancel();
    else if (control === 'cancel' || control === 'review') host.back();
    else if (control === 'help') host.open(new KeysPage(host, PLAYBACK_HELP, TIMELINE_LEGEND));
    else if (control === 'new') host.pressInGame(key);
    else if (control === 'quit' || control === 'menu' || control === 'scores') host.show(control);
  }

  wheel(input: WheelInput): void {
    this.#board.wheel(input);
  }

  leave(): void {
    this.#playback.pause();
  }

  async #fetchReview(): Promise<void> {
    const playback = this.#playback;
    try {
      playback.setReview(
        await this.#host.session.table.work.ask('Reviewing the game', 'review', playback.record),
      );
      if (this.#kind === 'Review' && this.#untouched) playback.seekTurningPoint();
    } catch (error) {
      this.#problem = isCancellation(error) ? 'The review was cancelled.' : messageOf(error);
    }
    this.#reviewing = false;
    this.#host.redraw();
  }

  #tryAgain(): void {
    const { record, moveCount } = this.#playback;
    void this.#host.session.tryAgain(record, moveCount);
    this.#host.backToGame();
  }

  /** The move that is marked or, in motion, the one just made. */
  #focus(): Cell | undefined {
    const { record, moveCount, playing } = this.#playback;
    return record.moves.at(
      Math.max(0, Math.min(record.moves.length - 1, moveCount - Number(playing))),
    );
  }

  #notices(): Notice[] {
    const { review, judged, caption, playing } = this.#playback;
    const figures: Notice = { text: this.#figures, tone: 'info' };
    const problem: Notice[] = this.#problem ? [{ text: this.#problem, tone: 'warning' }] : [];
    if (playing) return [figures, ...problem];
    const move: Notice = { text: caption, tone: judged && isMistake(judged) ? 'warning' : 'hint' };
    if (!review) return [move, ...problem, figures];
    const summary: Notice = { text: review.summary, tone: 'record' };
    const notes = review.notes.map((text): Notice => ({ text, tone: 'info' }));
    if (this.#untouched) return [summary, move, ...notes, figures];
    const reason: Notice[] = judged?.reason ? [{ text: judged.reason, tone: 'hint' }] : [];
    return [move, ...reason, summary, ...notes, figures];
  }

  #tips(): KeyTip[] {
    const cancels = this.#reviewing && this.#host.session.table.work.progress;
    const speed = [
      { input: '+', does: 'Faster' },
      { input: '-', does: 'Slower' },
    ];
    const step = { input: 'Arrows', does: 'Step', key: 'ArrowRight' };
    return [
      ...(this.#playback.playing
        ? [
            { input: 'Space', does: 'Pause', key: ' ' },
            ...speed,
            step,
            { input: '0-9', does: 'Seek' },
          ]
        : [
            step,
            { input: TRY_AGAIN_KEY, does: 'Try again from here' },
            { input: 'Space', does: 'Play', key: ' ' },
            ...speed,
          ]),
      { input: '?', does: 'Help', essential: true },
      cancels ? { ...BACK, does: 'Cancel' } : BACK,
    ];
  }

  #drawPointer(canvas: Canvas): void {
    const { theme, glyphs } = canvas.look;
    const path = this.#playback.pointerPath(this.#playback.playing ? TRAIL_MS : 0);
    const places = path.flatMap((point) => this.#board.placeOf(point) ?? []);
    places.forEach(({ x, y }, i) => {
      const isHead = i === places.length - 1;
      canvas.paint(
        x,
        y,
        isHead ? glyphs.pointer : glyphs.cited,
        isHead ? theme.cursor : canvas.styleAt(x, y),
      );
    });
  }
}
