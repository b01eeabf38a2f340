// Random actions, reloads among them, in every mode. The checks use only what a player can see
// and what the Store holds.
import { RandomGridGenerator, seededRandom, type GameRecord } from '@minesweeper/core';
import { english } from '@minesweeper/messages';
import { stressSeed } from '@minesweeper/testing';
import { expect, test } from 'vitest';
import {
  daily,
  duel,
  freePlay,
  givenBoard,
  openBoard,
  tryAgain,
  type SessionAction,
  type SessionState,
} from '../src/index.ts';
import { openWindow } from './window.ts';

const spec = { width: 5, height: 4, mines: 3 };
const start = { x: 0, y: 0 };
const INSTANT_IN_FREE_PLAY = ['new', 'retry', 'level'];
const CONSENTS = ['hint', 'odds', 'undo'];

/** It never answers, so that no timer decides what a run does. */
const waitingBot = { name: 'waiting', move: () => new Promise<never>(() => undefined) };

function actionsFor(seed: string) {
  const random = seededRandom(seed);
  const pick = <T>(options: readonly T[]) => options[random(options.length)];
  const grids = new RandomGridGenerator(spec, seed);
  const code = (challenge?: { timeMs: number; clicks: number }) =>
    openBoard(givenBoard({ grid: grids.gridAt(random(4), [start]), start, challenge }, 'code'));
  return (state: SessionState, history: GameRecord[]): SessionAction | 'reload' => {
    const cell = { x: random(state.scene.width), y: random(state.scene.height) };
    if (state.question && random(2)) return { type: 'answer', yes: random(2) === 0 };
    if (state.choices.length > 0 && random(2)) return pick(state.choices).action;
    if (random(2))
      return pick([
        { type: 'open', cell },
        { type: 'open', cell },
        { type: 'open' },
        { type: 'flag', cell },
      ] as const);
    const modes = [
      daily(),
      duel({ players: ['Ada', 'Bo'], rounds: 2 }),
      code(),
      code({ timeMs: 50, clicks: 9 }),
      freePlay({ kind: 'own', spec }),
    ];
    if (history.length > 0) modes.push(tryAgain(pick(history), random(3)));
    return pick<SessionAction | 'reload'>([
      ...(
        [
          'new',
          'retry',
          'undo',
          'hint',
          'odds',
          'pause',
          'away',
          'share',
          'review',
          'cancel',
          'restore',
        ] as const
      ).map((type) => ({ type })),
      { type: 'level', spec },
      { type: 'enter', mode: pick(modes) },
      { type: 'enter', mode: pick(modes) },
      { type: 'bot', bot: state.bot ? undefined : waitingBot },
      { type: 'panel', open: random(4) === 0 },
      { type: 'set', settings: { cascade: random(2) === 0 } },
      'reload',
    ]);
  };
}

test.each([0, 1, 2, 3, 4, 5])(
  'run %i gives nothing up unasked, ranks no assisted game and shows no hidden mine',
  async (run) => {
    const seed = stressSeed(`session ${run}`);
    const next = actionsFor(seed);
    let window = await openWindow({ boards: { kind: 'own', spec } });
    await window.do({ type: 'level', spec });
    const helped = new Set<string>();
    const titles = new Set<string>();
    let history: GameRecord[] = [];

    for (let step = 0; step < 700; step++) {
      const before = window.state;
      const savesBefore = await window.store.saves();
      const action = next(before, history);
      const type = action === 'reload' ? action : action.type;
      const where = `seed ${seed}, step ${step}: ${JSON.stringify(action)}`;
      window = action === 'reload' ? await window.reload() : await window.do(action);
      const { state } = window;
      const saves = await window.store.saves();
      const added = (await window.history()).slice(history.length);
      history = [...history, ...added];
      titles.add(english(state.title).split(/[ ,]/)[0]);
      const agreed =
        action !== 'reload' && action.type === 'answer' && action.yes && before.question;

      for (const { key, mode, game } of savesBefore) {
        const now = saves.find((save) => save.key === key);
        const ended = added.find(({ id }) => id === game?.id);
        const isInstant =
          INSTANT_IN_FREE_PLAY.includes(type) &&
          (mode.kind === 'free' || (mode.kind !== 'duel' && game!.assists.length > 0));
        const duelIsOver = (mode.turns as unknown[] | undefined)?.length === 4;
        const hadNotBegun = mode.kind === 'free' && !game?.mines;
        const wasPlayedOut =
          mode.kind !== 'duel' && ended !== undefined && ended.outcome !== 'unfinished';
        const onlyFlags =
          mode.kind === 'free' &&
          game!.timeMs === 0 &&
          game!.moves.every(({ action }) => action !== 'open');
        if (!now)
          expect(
            Boolean(agreed || isInstant || duelIsOver || hadNotBegun || onlyFlags || wasPlayedOut),
            where,
          ).toBe(true);
        const gainedHelp =
          now?.game?.id === game?.id && game?.assists.length === 0 && now!.game!.assists.length > 0;
        if (gainedHelp && !onlyFlags)
          expect(Boolean(agreed || CONSENTS.includes(type)), where).toBe(true);
      }

      const sawHelp = state.hint || state.showsOdds || state.bot;
      const shown = saves.find(
        ({ game }) => game && sawHelp && state.phase === 'playing' && saves[0].game === game,
      );
      if (shown && !state.bot) helped.add(shown.game!.id);
      for (const game of added)
        if (helped.has(game.id)) expect(game.assists, where).not.toEqual([]);
      if (state.assisted) expect(window.said(), where).not.toMatch(/New record|High score/);

      if (!state.ending) {
        const { scene } = state;
        const looks = Array.from({ length: scene.width * scene.height }, (_, i) =>
          scene.lookAt(i % scene.width, Math.floor(i / scene.width)),
        );
        expect(
          looks.filter((look) => ['mine', 'exploded', 'wrong-flag'].includes(String(look))),
          where,
        ).toEqual([]);
        // A report is what the player asked for by name, and belongs to the game before or an assisted one.
        expect(
          JSON.stringify({ ...state, report: undefined, settings: undefined }),
          where,
        ).not.toMatch(/"(mines|grid|second)":[[{]/);
      }
    }
    expect(titles.size).toBeGreaterThan(3);
    expect(history.length).toBeGreaterThan(20);
  },
);
