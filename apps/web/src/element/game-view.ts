import { cellName } from '@minesweeper/core';
import { parseCode } from '@minesweeper/formats/code';
import { writeRecord } from '@minesweeper/formats/record';
import * as controls from '@minesweeper/messages/controls';
import * as labels from '@minesweeper/messages/labels';
import * as text from '@minesweeper/messages/web';
import {
  givenBoard,
  meaningOfKey,
  openBoard,
  freePlay,
  readSettings,
  Session,
  type ModeStarter,
  type Redraw,
  type SessionAction,
  type SessionState,
} from '@minesweeper/play';
import { MemoryStore } from '@minesweeper/storage';
import { LiveBoard } from '../board/live-board.ts';
import { boardsOf } from '../client/board-options.ts';
import { firstTip } from '../game/first-tip.ts';
import { keyOf } from '../input/keyboard.ts';
import { WebPlayer } from '../input/web-player.ts';
import { coach } from './coach.ts';
import type { Frame, FrameButton, Note, View } from './frame.ts';

/** What a key may do. The other keys open screens, or leave the board that the page's author chose. */
const KEYED: readonly SessionAction['type'][] = [
  'cursor',
  'open',
  'flag',
  'new',
  'retry',
  'undo',
  'hint',
  'odds',
  'pause',
  'answer',
  'neighbours',
  'unsolved',
];

/** Plays the board of a code, or else random boards. */
export function playBoards(
  frame: Frame,
  content: URLSearchParams,
  signal: AbortSignal,
): Promise<View> {
  const code = content.get('code');
  if (code === null) return play(frame, freePlay(boardsOf(content, readSettings({}))), signal);
  const choice = { cascade: content.has('no-cascade') ? false : undefined };
  return play(
    frame,
    openBoard(givenBoard(parseCode(code), 'code', { repeat: true, choice })),
    signal,
  );
}

/** Plays a mode in a Session of its own, until `signal` aborts. */
export async function play(frame: Frame, mode: ModeStarter, signal: AbortSignal): Promise<View> {
  const store = new MemoryStore();
  // The page's author made the box for the board as it lies.
  await store.saveSettings({ turnBoard: false });
  const session = await Session.open({ store, coach, mode, keepsScores: false });
  if (signal.aborted) await session.close();
  signal.throwIfAborted();
  return new GameView(frame, session, signal);
}

class GameView implements View {
  readonly #frame: Frame;
  readonly #session: Session;
  readonly #board: LiveBoard;
  readonly #player: WebPlayer;
  #told: SessionState;

  constructor(frame: Frame, session: Session, signal: AbortSignal) {
    this.#frame = frame;
    this.#session = session;
    this.#told = session.state;
    this.#board = frame.addBoard(LiveBoard);
    this.#player = new WebPlayer(session, this.#board);
    const unsubscribe = session.subscribe((state, cells) => {
      this.draw(cells);
      this.#tellPage(state);
    });
    const pauseIfHidden = (): void => void (document.hidden && session.dispatch({ type: 'away' }));
    document.addEventListener('visibilitychange', pauseIfHidden, { signal });
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.#player.stop();
      void session.close();
    });
  }

  draw(cells: Redraw = 'all'): void {
    const { state } = this.#session;
    const { title, assisted, minesLeft, timeMs, announcement } = state;
    this.#frame.shapeFor(state.scene);
    this.#frame.show({
      title: assisted ? text.assistedTitle({ title }) : title,
      counters: [
        [text.minesLeft(), minesLeft],
        [labels.time(), Math.floor(timeMs / 1000)],
      ],
      notes: notesOf(state),
      buttons: this.#buttons(state),
      spoken: announcement?.message,
    });
    this.#board.show(state, cells);
  }

  pressKey(event: KeyboardEvent): void {
    const { state } = this.#session;
    const meaning = meaningOfKey(keyOf(event), state);
    if (typeof meaning !== 'object') return;
    const callsOff = meaning.type === 'cancel' && state.progress;
    if (callsOff || KEYED.includes(meaning.type)) this.#player.pressKey(event);
  }

  #buttons(state: SessionState): FrameButton[] {
    const { question, choices, offers, ending, phase, settings } = state;
    const button = (
      id: string,
      label: FrameButton['label'],
      action: SessionAction,
    ): FrameButton => ({
      id,
      label,
      press: () => void this.#session.dispatch(action),
    });
    const offer = (type: 'new' | 'undo' | 'hint', label: FrameButton['label']): FrameButton => ({
      ...button(type, label, { type }),
      disabled: !offers.includes(type),
    });
    if (question) {
      return [
        { ...button('no', question.no, { type: 'answer', yes: false }), primary: true },
        button('yes', question.yes, { type: 'answer', yes: true }),
      ];
    }
    if (phase === 'paused')
      return [{ ...button('resume', text.carryOn(), { type: 'resume' }), primary: true }];
    const { flagMode } = settings;
    return [
      ...(choices.length > 0
        ? choices.map(({ id, label, action, primary }) => ({
            ...button(id, label, action),
            primary,
          }))
        : [
            { ...offer('new', controls.newGame()), primary: !!ending },
            offer('undo', controls.undo()),
          ]),
      offer('hint', text.hint()),
      {
        ...button('flag', controls.flag(), { type: 'set', settings: { flagMode: !flagMode } }),
        pressed: flagMode,
      },
    ];
  }

  #tellPage(state: SessionState): void {
    const before = this.#told;
    const { lastMove, ending, timeMs, clicks, assisted } = (this.#told = state);
    if (lastMove && lastMove !== before.lastMove)
      this.#frame.emit('minesweeper-move', { ...lastMove, cell: cellName(lastMove), timeMs });
    if (!ending || before.ending) return;
    const replay = ending.record && writeRecord(ending.record);
    this.#frame.emit('minesweeper-result', { won: ending.won, timeMs, clicks, assisted, replay });
  }
}

function notesOf(state: SessionState): Note[] {
  const { question, progress, notices, sheet, startNote } = state;
  if (question) return [{ message: question.message, tone: 'warning' }];
  const standing = [sheet?.headline, ...(sheet?.lines ?? []), startNote ?? firstTip(state)];
  return [
    ...(progress ? [progress] : notices),
    ...standing.flatMap((message) => (message ? { message } : [])),
  ];
}
