import { reasonOf, specOf, type Cell, type GameRecord } from '@minesweeper/core';
import { decimal, format, joined, verbatim, type Message } from '@minesweeper/messages';
import * as chances from '@minesweeper/messages/chances';
import * as controls from '@minesweeper/messages/controls';
import { time } from '@minesweeper/messages/playback';
import { reviewing } from '@minesweeper/messages/session';
import { practiseThis } from '@minesweeper/messages/training';
import * as text from '@minesweeper/messages/tui';
import {
  controlOfKey,
  figureRows,
  isCancellation,
  isMistake,
  Playback,
  playbackHelp,
  PRACTISE_KEY,
  pressPlaybackKey,
  progressOf,
  TRY_AGAIN_KEY,
  tryAgain,
  type Control,
  type HelpRow,
  type Progress,
} from '@minesweeper/play';
import { practise } from '@minesweeper/play/learn';
import { boardTitle, playerTitle } from '@minesweeper/scores';
import type { Host, View } from '../app/view.ts';
import { BoardPanel } from '../board/board-panel.ts';
import type { Canvas } from '../drawing/canvas.ts';
import { BACK, drawKeyBar, type KeyTip } from '../drawing/key-bar.ts';
import { drawStatusRow } from '../drawing/status-row.ts';
import { Notes } from '../forms/notes.ts';
import { paragraph, progressRow, type Row } from '../forms/rows.ts';
import { KeysPage } from '../pages/help.ts';
import { FiguresPage, ReviewPage } from '../pages/review-details.ts';
import { SAVE_KEY, SaveReplayPage } from '../pages/save-replay.ts';
import { WIN_CHANCE_KEY, WinChancePage } from '../pages/win-chance.ts';
import type { WheelInput } from '../terminal/input.ts';
import { drawTimeline, TIMELINE_LEGEND } from './timeline.ts';

const SCROLL_MARGIN = 3;
const TRAIL_MS = 400;
const FIGURES_KEY = 'f';
const PASSED_ON: readonly Control[] = ['new', 'scores', 'menu', 'quit'];
const NO_BREAK = '\u00a0';

/** A finished game to step or run through, with the coach's verdicts. */
export class PlaybackView implements View {
  readonly #host: Host;
  readonly #title: Message;
  readonly #playback: Playback;
  readonly #figures: ReturnType<typeof figureRows>;
  readonly #board = new BoardPanel();
  readonly #notes = new Notes();
  readonly #reviewing = new AbortController();
  #progress: Progress | undefined;
  #problem: Message | undefined;
  /** Until the first key, a review leads with its summary and may move to the turning point. */
  #isAtSummary: boolean;

  /** A replay runs from its start. A review opens before move `at`, or else at the turning point. */
  constructor(host: Host, record: GameRecord, kind: 'review' | 'replay', at?: number) {
    const { player } = record;
    const game = joined(
      [boardTitle(specOf(record)), ...(player ? [playerTitle(player)] : [])],
      'comma',
    );
    this.#host = host;
    this.#title = kind === 'review' ? text.reviewTitle({ game }) : text.replayTitle({ game });
    this.#playback = new Playback(record, () => host.redraw());
    this.#figures = figureRows(record);
    this.#isAtSummary = kind === 'review' && at === undefined;
    if (kind === 'replay') this.#playback.togglePlay();
    else if (at === undefined) this.#playback.seekTurningPoint();
    else this.#playback.seekMove(at);
    void this.#fetchReview();
  }

  draw(canvas: Canvas): void {
    const playback = this.#playback;
    const layout = this.#board.draw(canvas, playback, {
      focus: this.#focus(),
      margin: SCROLL_MARGIN,
      stripRows: 1,
    });
    if (playback.playing || playback.record.pointer) this.#drawPointer(canvas);
    drawStatusRow(canvas, layout.status, this.#title, [
      [text.mines(), playback.minesLeft],
      [time(), format(decimal(playback.timeMs / 1000, 1)).padStart(5)],
      [text.speed(), `${playback.speed}x`],
    ]);
    drawTimeline(canvas, layout.strip, playback);
    this.#notes.draw(canvas, layout.notes, { rows: this.#rows(), subject: playback.moveCount });
    if (layout.hasKeyBar) drawKeyBar(canvas, this.#tips(), (key) => this.key(key));
  }

  key(key: string): void {
    const host = this.#host;
    const { record, moveCount } = this.#playback;
    const control = controlOfKey(key, host.keys);
    if (key === 'Tab') this.#notes.turnPage();
    else if (key === 'Enter')
      host.open(new ReviewPage(host, this.#playback, (move) => this.#seek(move)));
    else if (key === FIGURES_KEY) host.open(new FiguresPage(host, record));
    else if (key === WIN_CHANCE_KEY)
      host.open(new WinChancePage(host, this.#playback, (move) => this.#seek(move)));
    else if (key === SAVE_KEY) host.open(new SaveReplayPage(host, record));
    else if (pressPlaybackKey(this.#playback, key)) this.#isAtSummary = false;
    else if (key.toLowerCase() === TRY_AGAIN_KEY) {
      host.play({ type: 'enter', mode: tryAgain(record, moveCount) });
    } else if (key.toLowerCase() === PRACTISE_KEY && this.#hasMistakes) {
      host.play({ type: 'enter', mode: practise(record, moveCount), keepSave: true });
    } else if (key === 'Escape' && this.#progress) this.#reviewing.abort();
    else if (key === 'Escape' || control === 'review') host.back();
    else if (control === 'help') host.open(new KeysPage(host, helpRows()));
    else if (control && PASSED_ON.includes(control)) host.control(control);
  }

  wheel(input: WheelInput): void {
    this.#board.wheel(input);
  }

  leave(): void {
    this.#playback.pause();
  }

  close(): void {
    this.#reviewing.abort();
  }

  #seek(move: number): void {
    this.#isAtSummary = false;
    this.#playback.seekMove(move);
  }

  async #fetchReview(): Promise<void> {
    const playback = this.#playback;
    const onProgress = (fraction: number): void => {
      this.#progress = progressOf(reviewing(), fraction);
      this.#host.redraw();
    };
    try {
      const options = { signal: this.#reviewing.signal, onProgress };
      playback.setReview(await this.#host.coach.ask('review', playback.record, options));
      if (this.#isAtSummary) playback.seekTurningPoint();
    } catch (error) {
      this.#problem = isCancellation(error) ? text.reviewCancelled() : reasonOf(error);
    }
    this.#progress = undefined;
    this.#host.redraw();
  }

  get #hasMistakes(): boolean {
    return this.#playback.review?.moves.some(isMistake) ?? false;
  }

  /** The move that is marked or, in motion, the one just made. */
  #focus(): Cell | undefined {
    const { record, moveCount, playing } = this.#playback;
    return record.moves.at(
      Math.max(0, Math.min(record.moves.length - 1, moveCount - Number(playing))),
    );
  }

  #rows(): Row[] {
    const { review, judged, caption, playing } = this.#playback;
    const reason = judged?.messages.reason;
    const figures = this.#figures.map(({ name, value }) =>
      `${format(name)} ${format(value)}`.replaceAll(' ', NO_BREAK),
    );
    const summary = review && paragraph(review.messages.summary, 'record');
    const rows = [
      this.#progress && progressRow(this.#progress),
      this.#problem && paragraph(this.#problem, 'warning'),
      this.#isAtSummary && summary,
      !playing && paragraph(caption, judged && isMistake(judged) ? 'warning' : 'hint'),
      !playing && reason && paragraph(joined(reason), 'hint'),
      ...(playing ? [] : (review?.messages.notes ?? [])).map((note) => paragraph(note)),
      paragraph(joined(figures, 'comma'), 'muted'),
    ];
    return rows.filter((row) => typeof row === 'object');
  }

  #tips(): KeyTip[] {
    const step = { key: 'ArrowRight', input: text.arrows(), does: text.step() };
    const speed = [
      { key: '+', does: text.faster() },
      { key: '-', does: text.slower() },
    ];
    const tips = this.#playback.playing
      ? [
          { key: ' ', does: controls.pause() },
          ...speed,
          step,
          { key: '0', input: '0-9', does: text.seek() },
        ]
      : [
          step,
          { key: 'Enter', does: text.details() },
          { key: FIGURES_KEY, does: text.figures() },
          { key: TRY_AGAIN_KEY, does: text.tryAgain() },
          { key: WIN_CHANCE_KEY, does: chances.title() },
          ...(this.#hasMistakes ? [{ key: PRACTISE_KEY, does: practiseThis() }] : []),
          { key: ' ', does: text.play() },
          ...speed,
        ];
    return [
      ...tips,
      { key: this.#host.keys.help[0], does: controls.help(), essential: true },
      this.#progress ? { ...BACK, does: text.cancel() } : BACK,
    ];
  }

  #drawPointer(canvas: Canvas): void {
    const { theme, glyphs } = canvas.look;
    const path = this.#playback.pointerPath(TRAIL_MS);
    const places = path.flatMap((point) => this.#board.placeOf(point) ?? []);
    places.forEach(({ x, y }, i) => {
      if (i === places.length - 1) canvas.paint(x, y, glyphs.pointer, theme.cursor);
      else canvas.paint(x, y, glyphs.cited, canvas.styleAt(x, y));
    });
  }
}

function helpRows(): HelpRow[] {
  return [
    ...playbackHelp(),
    { input: verbatim('Enter'), does: text.detailsHelp() },
    { input: verbatim(FIGURES_KEY), does: text.figuresHelp() },
    { input: verbatim(WIN_CHANCE_KEY), does: chances.keyHelp() },
    { input: verbatim(SAVE_KEY), does: text.saveHelp() },
    ...TIMELINE_LEGEND,
  ];
}
