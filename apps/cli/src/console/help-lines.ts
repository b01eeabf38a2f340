import { HOW_TO_PLAY } from '@minesweeper/old-play/help';

export const HELP_LINES: readonly string[] = [
  ...HOW_TO_PLAY.split(/(?<=\.) /),
  '',
  '  B2, 2B or 2,2   open a cell; put several on a line if you like',
  '  flag B2, f B2   flag a cell as a mine; unflag B2 takes the flag off',
  '  chord B2, c B2  open around a number that has all its flags (so does B2)',
  '',
  '  hint            where to look; again for the reason; again for the move',
  '  odds            show or hide the chance of a mine in each cell',
  '  undo            take back the last move',
  '  pause           stop the clock',
  '  new             give up this game for a new one',
  '  retry           begin this board again',
  '  expert          pick a level; also beginner and intermediate',
  '  daily           play today’s board',
  '  review          judge the last finished game, move by move',
  '  scores          high scores and statistics',
  '  code            a code that shares this board',
  '  quit            leave; --resume brings back any game but a duel',
  '',
  'For custom boards, duels and the full-screen game, run: minesweeper --help',
];
