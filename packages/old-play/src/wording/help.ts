import { KEYS, type Control } from '../player/keys.ts';

export interface HelpRow {
  /** The keys or the gesture. */
  readonly input: string;
  readonly does: string;
  /** Lets a front end leave out a row that it has no use for. */
  readonly control?: Control;
}

const row = (control: Control, does: string): HelpRow => ({
  control,
  input: KEYS[control].map((key) => (key === ' ' ? 'Space' : key)).join(' '),
  does,
});

export const HOW_TO_PLAY =
  'Open every cell that holds no mine. A number tells how many of the cells around it are mines.';

export function keyHelp(): HelpRow[] {
  return [
    { input: 'Arrows h j k l', does: 'Move' },
    { input: 'Home ^ End $', does: 'Ends of the row' },
    { input: 'g G', does: 'Top, bottom' },
    row('open', 'Open, or chord'),
    row('flag', 'Flag'),
    row('undo', 'Undo'),
    row('pause', 'Pause'),
    row('new', 'New game'),
    row('retry', 'Retry this board'),
    { input: '1 2 3', does: 'Pick a level' },
    row('daily', 'Daily board'),
    row('duel', 'Duel'),
    row('hint', 'Hint; again for more'),
    row('odds', 'Odds'),
    row('review', 'Review'),
    row('bot', 'Let a bot play'),
    { input: '+ -', does: 'Bot faster, slower' },
    row('scores', 'Scores'),
    row('code', 'Share this board'),
    row('neighbours', 'Read the neighbours'),
    row('unsolved', 'Next unsolved number'),
    row('menu', 'Menu'),
    row('help', 'Help'),
    row('quit', 'Quit'),
  ];
}

export const MOUSE_HELP: readonly HelpRow[] = [
  { input: 'Left click', does: 'Open; on a number, chord' },
  { input: 'Right or Ctrl+click', does: 'Flag' },
  { input: 'Both, middle or Shift+click', does: 'Chord: open around a fully flagged number' },
];
