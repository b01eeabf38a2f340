export { clampedTo, isCursorMove, movedCursor, type CursorMove } from './board/cursor.ts';
export { describeCell, describeNeighbours } from './board/describe.ts';
export * from './board/scene.ts';
export * from './chances/curve.ts';
export * from './chances/follow-chances.ts';
export * from './coach/bot.ts';
export {
  isCancellation,
  type Answer,
  type AskOptions,
  type Coach,
  type Port,
  type Question,
  type Topic,
} from './coach/coach.ts';
export * from './coach/worker-coach.ts';
export {
  givenBoard,
  specOfBoards,
  type Boards,
  type GivenBoard,
  type OwnBoards,
  type RandomBoards,
} from './game/boards.ts';
export type { Deal } from './game/deal.ts';
export type * from './game/host.ts';
export { LocalGame } from './game/local-game.ts';
export { noteExported, noteShown } from './game/sharing.ts';
export * from './input/bindings.ts';
export * from './input/double-click.ts';
export { keyHelp, mouseHelp, type HelpRow } from './input/help.ts';
export * from './input/keys.ts';
export * from './input/pointer.ts';
export * from './input/typed-line.ts';
export { openBoard } from './modes/challenge.ts';
export { daily } from './modes/daily.ts';
export { duel } from './modes/duel/duel.ts';
export type { DuelOptions } from './modes/duel/options.ts';
export { freePlay, resumeOrPlay, tryAgain } from './modes/free.ts';
export type * from './modes/mode.ts';
export * from './playback/captions.ts';
export * from './playback/playback-keys.ts';
export * from './playback/playback.ts';
export type * from './session/actions.ts';
export { isCovered } from './session/build-state.ts';
export { renamePlayer } from './session/renames.ts';
export { fatalCellsMessage } from './session/results.ts';
export * from './session/saves-on-offer.ts';
export type { SessionOptions } from './session/services.ts';
export * from './session/session.ts';
export { hintMarks } from './session/shown-advice.ts';
export { progressOf } from './session/solver-jobs.ts';
export * from './session/state.ts';
export {
  checkSettings,
  HOLD_MS,
  optionsOf,
  ownRules,
  ownSpec,
  readSettings,
  SETTING_NAMES,
  type RuleSettings,
  type SettingName,
  type Settings,
} from './settings/settings.ts';
export { languageOptions } from './settings/language-options.ts';
