import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtCommand, repositoryRoot, scratchFolder } from '@minesweeper/testing';
import { median, report, reportRatio, runNode, timeInTurn } from '@minesweeper/testing/bench';

const env = { ...process.env, MINESWEEPER_HOME: scratchFolder() };
function untilPrompt(): Promise<void> {
  const game = spawn(process.execPath, [builtCommand], { env });
  return new Promise((resolve) => {
    game.stdout.on('data', (text) => {
      if (!String(text).includes('Please enter')) return;
      resolve();
      game.kill('SIGKILL');
    });
  });
}
const [prompt, empty] = await timeInTurn(40, untilPrompt, () =>
  once(spawn(process.execPath, ['-e', '0']), 'exit'),
);
reportRatio('first prompt against node -e 0', prompt, empty, 4);

// In a process of its own, so that the memory is the engine's alone. One mine: everything cascades.
const library = pathToFileURL(join(repositoryRoot, 'dist', 'index.js')).href;
const script = `
  const { Board, Command, RandomGridGenerator } = await import('${library}');
  const clear = (side) => {
    const began = performance.now();
    const generator = new RandomGridGenerator({ width: side, height: side, mines: 1 }, 'bench');
    const board = new Board(generator.next([{ x: 0, y: 0 }]));
    board.apply(Command.open(0, 0));
    if (board.outcome !== 'won') throw new Error('The cascade stopped short.');
    return performance.now() - began;
  };
  clear(1000);
  const peakKb = process.resourceUsage().maxRSS;
  const rounds = Array.from({ length: 15 }, () => [clear(1000), clear(316)]);
  console.log(JSON.stringify({ peakKb, rounds }));
`;
const { peakKb, rounds } = JSON.parse(runNode(['--input-type=module', '-e', script])) as {
  peakKb: number;
  rounds: number[][];
};
const [large, small] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
reportRatio('generate and cascade 1000x1000 against 316x316', large, small, 12);
report({ what: 'resident memory at 1000x1000', value: peakKb / 1024, unit: ' MB', atMost: 150 });
