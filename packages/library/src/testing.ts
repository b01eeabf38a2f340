// `minesweeper/testing`: what a bot or a front end has to do, as checks for any test runner.
export { playOn } from '@minesweeper/play/seat';
export { botContract, humanPlayerContract, type Seat } from '@minesweeper/testing/contract';
