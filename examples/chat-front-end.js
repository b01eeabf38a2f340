// A whole front end: Minesweeper as a conversation, in which each line gets one reply.
// A chat bot would call `reply` for each message. Run this file to try it on a terminal.
import { realpathSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { cellName, MinesweeperError } from 'minesweeper';
import { openNodeStore } from 'minesweeper/node';
import {
  actionOfControl,
  actionOfMove,
  duel,
  format,
  localCoach,
  parseLine,
  savesOnOffer,
  scoreLines,
  scoresOf,
  Session,
} from 'minesweeper/play';

const HELP = [
  'Open a cell with B2, flag it with "flag B2", and chord with "chord B2".',
  'You can also say hint, undo, retry, new, pause, expert, daily, code, scores or saved,',
  'or "duel Ada Bo" to take turns with a friend.',
];

const GLYPHS = {
  hidden: '*',
  pressed: '*',
  covered: '#',
  flag: 'F',
  'wrong-flag': 'F',
  mine: 'm',
  exploded: 'm',
};

/** The Player of this front end: it turns lines into actions, and the state into text. */
export class ChatPlayer {
  #session;
  #store;
  #lastReport;

  constructor(session, store) {
    this.#session = session;
    this.#store = store;
  }

  async reply(line) {
    try {
      const lines = await this.#answer(line.trim());
      return (lines ?? this.draw()).join('\n');
    } catch (error) {
      if (error instanceof MinesweeperError) return format(error.reason);
      throw error;
    }
  }

  /** Everything here comes from the state, so it draws a duel without knowing what one is. */
  draw() {
    const { state } = this.#session;
    const { sheet = {}, report } = state;
    const isNewCode = report !== this.#lastReport && report?.type === 'share';
    this.#lastReport = report;
    const sentences = [
      state.warning,
      state.startNote,
      ...state.notices.map((notice) => notice.message),
      sheet.headline,
      ...(sheet.lines ?? []),
    ];
    return [
      `${format(state.title)}: ${state.minesLeft} mines left, ${Math.floor(state.timeMs / 1000)} s`,
      ...drawBoard(state.scene),
      ...sentences.filter(Boolean).map(format),
      ...(sheet.table ? drawTable(sheet.table) : []),
      ...[sheet.copy, isNewCode && report.code].filter(Boolean),
      ...state.choices.map(({ id, label }) => `Say "${id}": ${format(label)}`),
      ...(state.question ? [`${format(state.question.message)} Say "yes" or "no".`] : []),
    ];
  }

  /** Dispatches what the line asks for. It gives lines only where the board is not the answer. */
  async #answer(line) {
    const session = this.#session;
    const { question, choices, scene } = session.state;
    const choice = choices.find(({ id }) => id === line);
    const [first, ...players] = line.split(/\s+/);
    if (question) return session.dispatch({ type: 'answer', yes: line === 'yes' });
    if (choice) return session.dispatch(choice.action);
    if (first === 'duel') return session.dispatch({ type: 'enter', mode: duel({ players }) });

    const typed = parseLine(line, scene);
    if (typed.kind === 'word') return this.#answerWord(typed.word);
    if (typed.kind !== 'moves') return HELP;
    for (const move of typed.moves) await session.dispatch(actionOfMove(move));
  }

  async #answerWord(word) {
    if (word === 'scores') {
      const summary = await this.#store.summary(this.#session.state.player);
      return scoreLines(scoresOf(summary)).map(({ text }) => text);
    }
    if (word === 'saved')
      return (await savesOnOffer(this.#store)).map(({ label }) => format(label));
    if (['help', 'quit', 'review', 'odds'].includes(word)) return HELP;
    return this.#session.dispatch(actionOfControl(word === 'code' ? 'share' : word));
  }
}

/** A cell that a hint points at stands in brackets. */
function drawBoard(scene) {
  const columns = Array.from({ length: scene.width }, (_, x) => x);
  const letters = columns.map((x) => cellName({ x, y: 0 }).slice(0, -1).padEnd(3));
  const rows = Array.from({ length: scene.height }, (_, y) => {
    const cells = columns.map((x) => {
      const look = scene.lookAt(x, y);
      const glyph = GLYPHS[look] ?? look;
      return scene.markAt(x, y) ? `[${glyph}]` : ` ${glyph} `;
    });
    return `${String(y + 1).padStart(3)} ${cells.join('')}`;
  });
  return [`     ${letters.join('')}`, ...rows];
}

function drawTable({ head, rows }) {
  const cells = [head, ...rows.map((row) => row.map(({ text }) => text))];
  return cells.map((row) => row.map(format).join(' | '));
}

async function playOnTerminal() {
  const store = await openNodeStore();
  const session = await Session.open({ store, coach: localCoach });
  await session.dispatch({ type: 'restore', quiet: true });
  const player = new ChatPlayer(session, store);
  console.log([...HELP, ...player.draw()].join('\n'));
  for await (const line of createInterface({ input: process.stdin })) {
    if (line === 'quit') break;
    console.log(await player.reply(line));
  }
  await session.close();
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) await playOnTerminal();
