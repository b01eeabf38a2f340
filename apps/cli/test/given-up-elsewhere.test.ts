// A game is given up in one window while another still plays it, and a command then shows it.
import { openNodeStore } from '@minesweeper/storage/node';
import { runCommand, scratchFolder } from '@minesweeper/testing';
import { expect, it, onTestFinished } from 'vitest';
import { openWindow, seeded } from '../../../packages/play/test/window.ts';

it.each([
  { command: ['review', 'last'], isAssisted: true },
  { command: ['convert', 'last', '--to', 'board'], isAssisted: true },
  { command: ['scores', 'export', '-'], isAssisted: true },
  { command: ['scores', 'export', '-', '--csv'], isAssisted: false },
  { command: ['stats', 'last'], isAssisted: false },
])(
  'after $command, the game that goes on is assisted: $isAssisted',
  async ({ command, isAssisted }) => {
    const home = scratchFolder();
    const store = await openNodeStore({ folder: home });
    onTestFinished(() => store.close());
    const window = await (await openWindow({ store, boards: seeded('a') })).do('E5');
    const [mine] = (await window.grid()).mines();
    const [{ key, revision, game }] = await store.saves();
    await store.discard({ key, revision: revision + 1 }, game);

    expect(runCommand(command, { home }).status).toBe(0);
    await window.do({ type: 'flag', cell: mine });
    expect(window.state.assisted).toBe(isAssisted);
  },
);
