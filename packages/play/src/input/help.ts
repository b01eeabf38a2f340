import { verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/controls';
import { KEYS, type Control } from './keys.ts';

export interface HelpRow {
  /** The keys or the gesture. */
  readonly input: Message;
  readonly does: Message;
  /** Lets a front end leave out a row that it has no use for. */
  readonly control?: Control;
}

export function keysRow(keys: string, does: Message): HelpRow {
  return { input: verbatim(keys), does };
}

function controlRow(control: Control, does: Message): HelpRow {
  const keys = KEYS[control].map((key) => (key === ' ' ? 'Space' : key)).join(' ');
  return { ...keysRow(keys, does), control };
}

export function keyHelp(): HelpRow[] {
  return [
    keysRow('Arrows h j k l', text.move()),
    keysRow('Home ^ End $', text.rowEnds()),
    keysRow('g G', text.topBottom()),
    controlRow('open', text.open()),
    controlRow('flag', text.flag()),
    controlRow('undo', text.undo()),
    controlRow('pause', text.pause()),
    controlRow('new', text.newGame()),
    controlRow('retry', text.retry()),
    keysRow('1 2 3', text.level()),
    controlRow('daily', text.daily()),
    controlRow('duel', text.duel()),
    controlRow('hint', text.hint()),
    controlRow('odds', text.odds()),
    controlRow('review', text.review()),
    controlRow('bot', text.bot()),
    keysRow('+ -', text.botSpeed()),
    controlRow('scores', text.scores()),
    controlRow('share', text.share()),
    controlRow('neighbours', text.neighbours()),
    controlRow('unsolved', text.unsolved()),
    controlRow('menu', text.menu()),
    controlRow('help', text.help()),
    controlRow('quit', text.quit()),
  ];
}

export function mouseHelp(): HelpRow[] {
  return [
    { input: text.leftClick(), does: text.leftClickDoes() },
    { input: text.rightClick(), does: text.flag() },
    { input: text.chordClick(), does: text.chordClickDoes() },
  ];
}
