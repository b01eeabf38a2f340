import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { Game } from '@minesweeper/core';
import { humanPlayerContract } from '@minesweeper/testing/contract';
import { ConsolePlayer } from './console-player.ts';

for (const isTTY of [false, true]) {
  humanPlayerContract(`ConsolePlayer on a ${isTTY ? 'terminal' : 'pipe'}`, () => {
    const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
    const player = new ConsolePlayer({ input, output });
    const drain = (): string => {
      const chunk = output.read();
      return chunk === null ? '' : String(chunk) + drain();
    };
    return {
      play: (grid, options) => new Game(grid, player, options).play(),
      async perform(...commands) {
        input.write(commands.map((command) => `${command.toString()}\n`).join(''));
        for (let i = 0; i < commands.length; i++) {
          const [move] = await player.ask();
          if (typeof move !== 'string') await player.make(move);
        }
      },
      shown() {
        drain();
        player.printBoard();
        const lines = stripVTControlCharacters(drain()).split('\n');
        return lines.slice(1, -2).map((line) => line.slice(3).replaceAll(' ', ''));
      },
      close: () => player.keyboard.close(),
    };
  });
}
