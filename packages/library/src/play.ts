// `minesweeper/play`: what a new front end needs. It runs in Node and in a browser.
export { english, format, verbatim, type Message } from '@minesweeper/messages';
export {
  actionOfControl,
  actionOfMove,
  daily,
  describeCell,
  duel,
  freePlay,
  givenBoard,
  LocalGame,
  meaningOfKey,
  openBoard,
  parseLine,
  savesOnOffer,
  Session,
  tryAgain,
  WorkerCoach,
} from '@minesweeper/play';
export type {
  Boards,
  CellLook,
  CellMark,
  Choice,
  Coach,
  GameHost,
  Mode,
  ModeContext,
  ModeDisplay,
  ModeStarter,
  Notice,
  Phase,
  Scene,
  SessionAction,
  SessionOptions,
  SessionState,
  Settings,
  Sheet,
  TypedLine,
} from '@minesweeper/play';
export { localCoach, serveCoach } from '@minesweeper/play/solver';
export { scoresOf } from '@minesweeper/scores';
export { scoreLines } from '@minesweeper/scores/text';
export { MemoryStore, type Store } from '@minesweeper/storage';
