import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  chooseBoard,
  fromPair,
  Grid,
  parseCell,
  type BoardChoice,
  type Cell,
  type Size,
} from '@minesweeper/core';
import { givenBoard, Session, type Boards, type SessionOptions } from '@minesweeper/play';
import { localCoach } from '@minesweeper/play/solver';
import { MemoryStore } from '@minesweeper/storage';
import { expect, onTestFinished, vi } from 'vitest';
import { App, type TuiOptions } from '../src/app/app.ts';
import { capabilitiesOf, type Environment } from '../src/terminal/capabilities.ts';
import { Terminal } from '../src/terminal/terminal.ts';
import { findBoard, findCursor, placeOf, readBoard, sideText } from './board-reader.ts';
import { Emulator } from './emulator.ts';

export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1bOC',
  left: '\x1bOD',
  home: '\x1b[H',
  end: '\x1b[4~',
  pageDown: '\x1b[6~',
  f2: '\x1bOQ',
  f3: '\x1b[13~',
  escape: '\x1b',
  backspace: '\x7f',
};

export const BUTTON = {
  left: 0,
  middle: 1,
  right: 2,
  shift: 4,
  ctrl: 16,
  drag: 32,
  wheelUp: 64,
  wheelDown: 65,
};

export const press = (button: number, { x, y }: Cell) => `\x1b[<${button};${x + 1};${y + 1}M`;
export const release = (button: number, { x, y }: Cell) => `\x1b[<${button};${x + 1};${y + 1}m`;
export const click = (button: number, place: Cell) => press(button, place) + release(button, place);
export const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

export const fixed = (grid: Grid, choice: BoardChoice = {}): Boards =>
  givenBoard({ grid }, 'board', { repeat: true, choice });
export const random = (choice: BoardChoice, seed?: string): Boards => ({
  kind: 'random',
  ...chooseBoard(choice),
  seed,
});

export const cellsOf = ({ width, height }: Size) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

/** The keys that take the cursor to a cell from anywhere. */
export const keysTo = ({ x, y }: Cell) => `g^${'l'.repeat(x)}${'j'.repeat(y)}`;

export interface DeskOptions extends Partial<TuiOptions>, Partial<SessionOptions> {
  readonly size?: readonly [columns: number, rows: number];
  readonly env?: Environment;
}

let calendarMs = Date.parse('2027-01-31T12:00:00Z');

/** The whole game on an emulated terminal, with a clock that moves only when it is told to. */
export async function sitDown(options: DeskOptions = {}) {
  const { size = [80, 24], store = new MemoryStore(), coach = localCoach } = options;
  const screen = new Emulator(...size);
  const terminal = new Terminal(screen);
  const events: string[] = [];
  const clock = { ms: 0 };
  const shared = { store, coach, clock: () => clock.ms };
  const session = await Session.open({
    boards: random({}, 'desk'),
    // A heartbeat that came late on a busy machine must not look like a change of the calendar.
    today: () => new Date(++calendarMs),
    ...options,
    ...shared,
  });
  const pending = new Set<Promise<void>>();
  const dispatch = session.dispatch.bind(session);
  session.dispatch = (action) => {
    const done = dispatch(action).finally(() => pending.delete(done));
    pending.add(done);
    return done;
  };
  const app = new App({
    saveReplay: async () => [],
    ...options,
    ...shared,
    session,
    terminal,
    capabilities: capabilitiesOf({ LANG: 'C.UTF-8', ...options.env }),
    onQuit: (how) => events.push(how),
    onSuspend: () => events.push('suspend'),
  });
  const leave = async () => {
    await app.stop();
    terminal.close();
    await screen.catchUp();
  };
  onTestFinished(leave);

  const frame = async () => {
    await nextTurn();
    await nextTurn();
    while (!app.isIdle) await sleep(1);
    await screen.catchUp();
  };
  const desk = {
    app,
    screen,
    store,
    clock,
    events,
    leave,
    session,
    get state() {
      return session.state;
    },
    /** The game in progress or else the last one, mines and all, as only the store knows it. */
    async record() {
      return (await store.saves()).at(0)?.game ?? (await store.latest())!;
    },
    /** Sends the bytes in one read, and waits for the next frame only. */
    async push(bytes: string | Buffer) {
      screen.input.write(bytes);
      await frame();
    },
    /** Leaves a pause after Escape and after each command, as a person does and a paste does not. */
    async type(keys: string) {
      const reads =
        // eslint-disable-next-line no-control-regex -- an escape sequence has to stay whole
        /\x1b\[200~[^]*?\x1b\[201~|\x1b\][^]*|(?:\x1b(?:\[[\d;<]*|O)[^]|[hjkl f^$gG])+|[^]/gu;
      for (const read of keys.match(reads) ?? ['']) await desk.push(read);
    },
    /** Types each part, and waits until all that it set off is done and drawn. */
    async send(...parts: (string | Buffer)[]) {
      for (const bytes of parts) {
        await (typeof bytes === 'string' ? desk.type(bytes) : desk.push(bytes));
        await Promise.all(pending);
        await frame();
      }
    },
    async resize(columns: number, rows: number) {
      screen.resize(columns, rows);
      await frame();
    },
    /** Waits for something that comes in its own time. */
    sees: (text: string | RegExp) =>
      vi.waitFor(
        async () => {
          await frame();
          expect(screen.text + sideText(screen)).toMatch(text);
        },
        { timeout: 20_000, interval: 5 },
      ),
    cell: (name: string) => parseCell(name, session.state.scene),
    place: (name: string) => placeOf(findBoard(screen), desk.cell(name)),
    board: () => readBoard(screen),
    cursor: () => findCursor(screen),
    open: (...names: string[]) =>
      desk.send(names.map((name) => `${keysTo(desk.cell(name))} `).join('')),
    flag: (...names: string[]) =>
      desk.send(names.map((name) => `${keysTo(desk.cell(name))}f`).join('')),
    clickOn: (text: string) => desk.send(click(BUTTON.left, screen.find(text))),
    /** Goes through the menu's tabs to an entry. */
    async pick(label: string) {
      await desk.send('m');
      for (let tab = 0; tab < 5 && !screen.text.includes(label); tab++) await desk.send(KEY.right);
      clock.ms += 600;
      await desk.clickOn(label);
    },
    /** Opens the cell under the cursor and then, knowing the mines, every safe cell or one mine. */
    async finish(outcome: 'won' | 'lost', timeMs = 1000) {
      if (session.state.phase === 'ready') await desk.send(' ');
      clock.ms += timeMs;
      const { width, height, mines } = await desk.record();
      const grid = Grid.fromMines(width, height, mines!.map(fromPair));
      const targets = cellsOf(grid)
        .filter(({ x, y }) => session.state.scene.lookAt(x, y) === 'hidden')
        .filter(({ x, y }) => grid.isMine(x, y) === (outcome === 'lost'))
        .slice(0, outcome === 'lost' ? 1 : undefined);
      // After the win, Space could take the mode's next step.
      for (const cell of targets)
        if (!session.state.ending) await session.dispatch({ type: 'open', cell });
      await desk.send('');
    },
  };
  app.start();
  await desk.send('');
  return desk;
}

export type Desk = Awaited<ReturnType<typeof sitDown>>;
