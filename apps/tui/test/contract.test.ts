import { Game, type Command } from '@minesweeper/core';
import { humanPlayerContract, type Seat } from '@minesweeper/testing/contract';
import { findBoard, placeOf } from './board-reader.ts';
import { BUTTON, click, keysTo, sitDown, type Desk, type DeskOptions } from './desk.ts';

function seat(options: DeskOptions, bytesOf: (command: Command, desk: Desk) => string) {
  return async (): Promise<Seat> => {
    const desk = await sitDown(options);
    desk.session.round.close();
    return {
      play: (grid, gameOptions) => new Game(grid, desk.session.player, gameOptions).play(),
      async perform(...commands) {
        await desk.send('');
        await desk.send(commands.map((command) => bytesOf(command, desk)).join(''));
      },
      shown: desk.board,
    };
  };
}

const byKeys = (command: Command) =>
  keysTo(command) + (command.isOpen || command.isChord ? '\r' : 'f');

function byMouse(command: Command, { screen }: Desk) {
  const button = command.isOpen ? BUTTON.left : command.isChord ? BUTTON.middle : BUTTON.right;
  return click(button, placeOf(findBoard(screen), command));
}

humanPlayerContract('The terminal by keys', seat({}, byKeys));
humanPlayerContract('The terminal by mouse', seat({}, byMouse));
humanPlayerContract('A small terminal by mouse', seat({ size: [40, 12] }, byMouse));
humanPlayerContract('A plain terminal by mouse', seat({ env: { TERM: 'vt100' } }, byMouse));
