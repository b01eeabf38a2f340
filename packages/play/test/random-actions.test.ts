// Random actions, reloads among them, in every mode that needs no server. The checks use only what
// a player can see and what the Store holds.
import { RandomGridGenerator, seededRandom, type GameRecord } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import type { Save } from '@minesweeper/storage';
import { stressSeed } from '@minesweeper/testing';
import { expect, onTestFinished, test } from 'vitest';
import { localCoach } from '../src/coach/solver-side.ts';
import {
  daily,
  duel,
  freePlay,
  givenBoard,
  openBoard,
  tryAgain,
  type Coach,
  type PlainAction,
  type SessionAction,
  type SessionState,
} from '../src/index.ts';
import { lesson, mistakes, puzzles, rush } from '../src/modes/learn/index.ts';
import { openWindow } from './window.ts';

const spec = { width: 5, height: 4, mines: 3 };
const start = { x: 0, y: 0 };
const PLAIN: PlainAction[] = [
  'new',
  'retry',
  'undo',
  'hint',
  'odds',
  'pause',
  'away',
  'share',
  'cancel',
];
const MODES = ['5x4/3', 'Daily', 'Challenge', 'Ada', 'Rush', 'Puzzle'];

/** It never answers, so that no timer decides what a run does. */
const waitingBot = { name: 'waiting', move: () => new Promise<never>(() => undefined) };

/** Making a board or a puzzle costs more than a hundred actions, so one of each kind serves. */
const made = new Map<string, Promise<never>>();
const coach: Coach = {
  ask(topic, question, options) {
    if (topic === 'mistakes') return Promise.resolve([] as never);
    if (topic !== 'puzzle' && topic !== 'daily') return localCoach.ask(topic, question, options);
    const asked = topic === 'puzzle' ? { seed: 'one', rating: 600 } : question;
    if (!made.has(topic)) made.set(topic, localCoach.ask(topic, asked as never) as Promise<never>);
    return made.get(topic)!;
  },
};

type Action = SessionAction | { type: 'reload' };

function actionsFor(seed: string) {
  const random = seededRandom(seed);
  const pick = <T>(options: readonly T[]) => options[random(options.length)];
  const grids = new RandomGridGenerator(spec, seed);
  const code = (challenge?: { timeMs: number; clicks: number }) =>
    openBoard(givenBoard({ grid: grids.gridAt(random(8), [start]), start, challenge }, 'code'));
  const options = { device: () => 'keys' as const };
  return (state: SessionState, history: GameRecord[]): Action => {
    const cell = { x: random(state.scene.width), y: random(state.scene.height) };
    if (state.question && random(3)) return { type: 'answer', yes: random(2) === 0 };
    const onwards = state.choices.filter(({ id }) => id !== 'leave' || random(4) === 0);
    if (onwards.length > 0 && random(2)) return pick(onwards).action;
    if (state.phase === 'ready' && random(2)) return { type: 'open' };
    if (random(5) < 2) return { type: pick(['open', 'open', 'flag'] as const), cell };
    const learning = [
      lesson('tutorial', options),
      lesson('1-2-1', options),
      puzzles(),
      rush(),
      mistakes(),
    ];
    const modes = [
      daily(),
      duel({ players: ['Ada', 'Bo'], rounds: 2 }),
      code(),
      code({ timeMs: 50, clicks: 9 }),
      freePlay({ kind: 'own', spec }),
      pick(learning),
      pick(learning),
      ...(history.length > 0 ? [tryAgain(pick(history), random(3))] : []),
    ];
    return pick<Action>([
      ...PLAIN.map((type) => ({ type })),
      { type: 'review' },
      { type: 'restore' },
      { type: 'level', spec },
      { type: 'enter', mode: pick(modes) },
      { type: 'enter', mode: pick(modes) },
      { type: 'enter', mode: pick(modes), keepSave: true },
      { type: 'bot', bot: state.bot ? undefined : waitingBot },
      { type: 'panel', open: random(6) === 0 },
      { type: 'set', settings: { cascade: random(2) === 0 } },
      { type: 'reload' },
    ]);
  };
}

interface Seen {
  readonly state: SessionState;
  readonly saves: Save[];
}

interface Step {
  readonly action: Action;
  readonly before: Seen;
  readonly after: Seen;
  /** The games that joined the history. */
  readonly added: GameRecord[];
}

const titleOf = (state: SessionState) => english(state.title).split(/[ ,]/)[0];
const isSameGame = ({ action, before, after }: Step) =>
  action.type !== 'reload' && before.state.gameNumber === after.state.gameNumber;

/** What the step gave up or spoilt without the player's consent. */
function* unaskedCosts(step: Step) {
  const { action, before, after, added } = step;
  if (action.type === 'answer' && action.yes && before.state.question) return;
  for (const { key, mode, game } of before.saves) {
    const { id, assists, moves, timeMs, daily } = game!;
    const now = after.saves.find((save) => save.key === key);
    const hasBegun = timeMs > 0 || moves.some(({ action }) => action === 'open');
    if (mode.kind === 'duel') {
      if (!now && (mode.turns as unknown[]).length < 4) yield 'a duel';
    } else if (hasBegun && now?.game?.id !== id) {
      const isAtStake = daily !== undefined || (mode.kind === 'challenge' && assists.length === 0);
      const isInstant = !isAtStake && ['new', 'retry', 'level'].includes(action.type);
      const ended = added.find((one) => one.id === id);
      if (!ended) yield 'a game, without a trace';
      else if (ended.outcome === 'unfinished' && !isInstant) yield `a game of kind ${mode.kind}`;
    }
    const gainedHelp = now?.game?.id === id && assists.length === 0 && now.game.assists.length > 0;
    if (gainedHelp && hasBegun && !['hint', 'odds', 'undo'].includes(action.type))
      yield 'a ranking';
  }
  if (action.type === 'reload' || isSameGame(step)) return;
  const { state } = before;
  const isRushing = state.sheet?.lines?.some(({ id }) => id === 'training.rushStanding');
  if (isRushing && (titleOf(after.state) !== 'Rush' || after.state.phase === 'waiting'))
    yield 'a rush';
  const isUntried = titleOf(state) === 'Challenge' && state.phase === 'ready' && !state.assisted;
  if (isUntried) yield 'a challenge';
}

/** Help that the step shows without a mark on the game. `known` holds the layouts played so far. */
function* unmarkedHelp(step: Step, known: Map<string, string>, isPanelOpen: boolean) {
  const { action, before, after, added } = step;
  const { state } = after;
  if (!state.ending && !state.assisted) {
    if (state.hint) yield 'a hint';
    if (state.showsOdds) yield 'the odds';
    if (state.bot && state.phase === 'playing' && !state.question && !isPanelOpen) yield 'a bot';
    if (state.notices.some(({ message }) => message.id === 'session.undone')) yield 'an undo';
    if (before.state.assisted && isSameGame(step)) yield 'help that was forgotten';
  }
  if (state.assisted && state.ending?.record?.assists.length === 0) yield 'a record';
  const saved = after.saves.map(({ game }) => game!).filter(({ moves }) => moves.length > 0);
  for (const game of [...added, ...saved]) {
    const earlier = before.saves.find((save) => save.game?.id === game.id)?.game;
    const isClean = game.assists.length === 0;
    if (isClean && earlier?.assists.length) yield 'help that was not stored';
    if (isClean && (game.origin === 'retry' || game.continues)) yield 'a second try';
    const isDealt = game.origin === 'random' || game.origin === 'duel';
    if (isDealt || game.moves.every(({ action }) => action !== 'open')) continue;
    const layout = String(game.mines);
    if (!known.has(layout)) known.set(layout, game.id);
    const isCompared = game.origin === 'daily' || game.challenge;
    if (isClean && isCompared && known.get(layout) !== game.id) yield 'a board that was known';
  }
  const isNewCode = state.report !== before.state.report && state.report?.type === 'share';
  if (isNewCode && action.type !== 'reload' && !state.ending && !state.assisted) {
    // Only someone who opened a code has had the mines all along.
    const origin = state.phase === 'ready' ? 'code' : after.saves[0].game?.origin;
    if (origin !== 'code' || titleOf(state) === 'Daily') yield 'a code';
  }
}

function* shownMines({ before, after: { state, saves } }: Step) {
  if (state.ending) return;
  const { scene, report } = state;
  const isTaught = state.hint || state.choices.some(({ id }) => id === 'leave');
  for (let y = 0; y < scene.height; y++) {
    for (let x = 0; x < scene.width; x++) {
      if (['mine', 'exploded', 'wrong-flag'].includes(String(scene.lookAt(x, y)))) yield 'a look';
      if (!isTaught && (scene.markAt(x, y) ?? 'start') !== 'start') yield 'a mark';
      if (!state.showsOdds && scene.oddsAt(x, y) !== undefined) yield 'odds';
    }
  }
  if (/"(mines|grid|second|layout)":[[{]/.test(JSON.stringify({ ...state, report: undefined })))
    yield 'a layout';
  if (report?.type !== 'review' || report === before.state.report) return;
  const isUnderWay = ({ game }: Save) =>
    game?.id === report.record.id && game.outcome === 'unfinished';
  if (saves.some(isUnderWay)) yield 'a review of a game in progress';
}

test.each([0, 1, 2, 3])(
  'run %i gives nothing up unasked, ranks no assisted game and shows no hidden mine',
  async (run) => {
    const seed = stressSeed(`session ${run}`);
    const next = actionsFor(seed);
    // Random boards are seeded from Math.random, and a run should be the same each time.
    const [{ random }, draw] = [Math, seededRandom(`boards ${seed}`)];
    Math.random = () => draw(2 ** 30) / 2 ** 30;
    onTestFinished(() => void (Math.random = random));

    let window = await (await openWindow({ coach })).do({ type: 'level', spec });
    const { store } = window;
    const look = async (): Promise<Seen> => ({
      state: window.state,
      saves: await store.saves(),
    });
    const known = new Map<string, string>();
    const titles = new Set<string>();
    const history: GameRecord[] = [];
    let [before, position, isPanelOpen] = [await look(), 0, false];

    for (let count = 0; count < 1500; count++) {
      const action = next(before.state, history);
      window = action.type === 'reload' ? await window.reload() : await window.do(action);
      if (action.type === 'panel' || action.type === 'reload')
        isPanelOpen = 'open' in action && action.open;
      const step: Step = { action, before, after: await look(), added: [] };
      for await (const stored of store.games({}, position)) {
        step.added.push(stored.record);
        position = stored.position;
      }
      const faults = [
        ...unaskedCosts(step),
        ...unmarkedHelp(step, known, isPanelOpen),
        ...shownMines(step),
      ];
      expect(
        faults,
        `seed ${seed}, step ${count} in ${titleOf(before.state)}: ${JSON.stringify(action)}`,
      ).toEqual([]);
      history.push(...step.added);
      titles.add(titleOf(window.state));
      before = step.after;
    }
    expect(MODES.filter((title) => titles.has(title)).length).toBeGreaterThan(4);
    expect(history.length).toBeGreaterThan(20);
  },
);
