import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { LEVELS } from '@minesweeper/core';
import { duel, Session, type Boards } from '@minesweeper/play';
import { playOn } from '@minesweeper/play/seat';
import { localCoach } from '@minesweeper/play/solver';
import { MemoryStore } from '@minesweeper/storage';
import { humanPlayerContract } from '@minesweeper/testing/contract';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ConsolePlayer } from './console-player.ts';
import { Keyboard } from './keyboard.ts';

async function openConsole(isTTY: boolean, boards?: Boards) {
  const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
  const options = { store: new MemoryStore(), coach: localCoach, asks: isTTY, boards };
  const session = await Session.open(options);
  const keyboard = new Keyboard({ input, output });
  let printed = '';
  output.on('data', (chunk) => (printed += chunk));
  void new ConsolePlayer(session, options, keyboard, output).run();
  onTestFinished(() => (keyboard.close(), session.close()));
  // Nothing here waits for a timer or a disk, so a few turns of the event loop finish all work.
  const settle = async () => {
    for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  };
  const send = async (...chunks: string[]) => {
    await settle();
    for (const chunk of chunks) {
      input.write(chunk);
      await settle();
    }
  };
  return {
    session,
    send,
    type: (keys: string) => send(...keys),
    printed: () => stripVTControlCharacters(printed),
  };
}

it.each(['pipe', 'terminal'])('keeps the Player contract on a %s', (device) =>
  humanPlayerContract('ConsolePlayer', async () => {
    const { session, send, printed } = await openConsole(device === 'terminal');
    return {
      play: (grid, options) => playOn(session, grid, options),
      perform: (...commands) => send(commands.map((command) => `${command.toString()}\n`).join('')),
      shown: () =>
        printed()
          .match(/^\d {2}.*/gm)!
          .slice(-4)
          .map((line) => line.slice(3).replaceAll(' ', '')),
    };
  }),
);

describe('on a terminal, no part of a typed line is taken as "any key"', () => {
  // B3 is a mine on this board.
  const demo = {
    kind: 'random',
    spec: LEVELS.small,
    rules: { firstMove: 'opening', cascade: true },
    seed: 'demo',
  } as const;

  it.each([
    [[...'f b3\r']],
    [['f b3\r']],
    [[...'flag b3\r']],
    [[...'xf b3\r']],
    [[...'ff b3\r']],
    [[...' f b3\r']],
  ])('a pause and then %j flags the mine', async (chunks) => {
    const { session, type, send } = await openConsole(true, demo);
    await type('d4\rpause\r');
    await send(...chunks);
    expect([session.state.phase, session.state.scene.lookAt(1, 2)]).toEqual(['playing', 'flag']);
  });

  it('shows the whole line that a key began', async () => {
    const { type, printed } = await openConsole(true, demo);
    await type('d4\rpause\rf b3\r');
    expect(printed()).toContain('With the key before it, that is "f b3".');
  });

  it('asks again where the key could belong to the line or not', async () => {
    const { session, type, printed } = await openConsole(true, { ...demo, spec: LEVELS.expert });
    await type('d4\rpause\raa9\r');
    expect([session.state.clicks, printed()]).toEqual([
      1,
      expect.stringContaining('"aa9" or "a9"'),
    ]);
  });

  it.each([
    ['undo\r', { phase: 'playing', assisted: true }],
    ['z', { phase: 'playing', assisted: true }],
    ['x', { phase: 'ready', assisted: false }],
    [' ', { phase: 'ready', assisted: false }],
    ['retry\r', { phase: 'ready', assisted: true }],
    ['review\r', { phase: 'lost' }],
  ])('a loss and then %j', async (keys, state) => {
    const { session, type, printed } = await openConsole(true, demo);
    await type(`d4\rb3\r${keys}`);
    expect(session.state).toMatchObject(state);
    expect(printed()).not.toContain('is not a move');
  });

  it('asks before a duel is ended', async () => {
    const { session, type, printed } = await openConsole(true, demo);
    await session.dispatch({ type: 'enter', mode: duel({ players: ['Ada', 'Bo'] }) });
    await type(' expert\rn\r');
    expect(printed()).toContain('This ends the duel. Go ahead? (y/n):');
    expect(session.state.scene.width).toBe(8);
    await type(' expert\ry\r');
    expect(session.state.scene.width).toBe(30);
  });
});
