import type { Command } from '@minesweeper/core';
import { playOn } from '@minesweeper/play/seat';
import { humanPlayerContract } from '@minesweeper/testing/contract';
import { it } from 'vitest';
import { findBoard, placeOf } from './board-reader.ts';
import { BUTTON, click, keysTo, sitDown, type Desk, type DeskOptions } from './desk.ts';

const byKeys = (command: Command) =>
  keysTo(command) + (command.isOpen || command.isChord ? '\r' : 'f');

function byMouse(command: Command, { screen }: Desk) {
  const button = command.isOpen ? BUTTON.left : command.isChord ? BUTTON.middle : BUTTON.right;
  return click(button, placeOf(findBoard(screen), command));
}

it.each<[string, DeskOptions, typeof byMouse]>([
  ['keys', {}, byKeys],
  ['mouse', {}, byMouse],
  ['mouse on a small terminal', { size: [40, 12] }, byMouse],
  ['mouse on a plain terminal', { env: { TERM: 'vt100' } }, byMouse],
])('keeps the Player contract by %s', (_, options, bytesOf) =>
  humanPlayerContract('TuiPlayer', async () => {
    const desk = await sitDown(options);
    return {
      play: (grid, gameOptions) => playOn(desk.session, grid, gameOptions),
      async perform(...commands) {
        await desk.send('');
        await desk.send(Buffer.from(commands.map((command) => bytesOf(command, desk)).join('')));
      },
      shown: desk.board,
    };
  }),
);
