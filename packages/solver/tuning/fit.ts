// pnpm tune LOOK [GAMES] [SEED]: prints a better table for src/guessing/weights.ts. LOOK is `first`
// or `second`. The second look builds on the first, so fit it again after any change to that.
import { LEVELS } from '@minesweeper/core';
import { FIRST_LOOK, SECOND_LOOK } from '../src/guessing/weights.ts';
import { closeCallsIn } from './close-calls.ts';
import { judge } from './judged-calls.ts';
import { refit } from './refit.ts';

const BOARDS = [
  { spec: LEVELS.expert, inset: 0, share: 0.38 },
  { spec: LEVELS.expert, inset: 3, share: 0.31 },
  { spec: LEVELS.intermediate, inset: 0, share: 0.17 },
  { spec: LEVELS.beginner, inset: 0, share: 0.14 },
];

const [look, games = '150000', seed = 'tune'] = process.argv.slice(2);
if (look !== 'first' && look !== 'second') throw new Error('Name the look: first or second.');

const calls = BOARDS.flatMap((board, i) =>
  closeCallsIn(board, Number(games) * board.share, `${seed} ${i}`),
);
console.error(`Fitted to ${calls.length} close calls.`);
const table = refit(look === 'first' ? FIRST_LOOK : SECOND_LOOK, judge(calls, look));
for (const [name, row] of Object.entries(table)) console.log(`  ${name}: [${row.join(', ')}],`);
