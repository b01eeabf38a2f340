import { joined, verbatim, type Message } from '@minesweeper/messages';
import * as text from '@minesweeper/messages/controls';
import * as keyText from '@minesweeper/messages/keys';
import { JUMP_CELLS } from '../board/cursor.ts';
import {
  keyName,
  KEYS,
  meaningOfControl,
  type Control,
  type Keys,
  type Rebindable,
} from './bindings.ts';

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

/** Pass `keysOf(settings)`, so that the help shows the keys in force. */
export function keyHelp(keys: Keys = KEYS): HelpRow[] {
  const namesOf = (controls: Rebindable[]): string =>
    controls.flatMap((control) => keys[control].map(keyName)).join(' ');
  const row = (control: Rebindable): HelpRow => ({
    ...keysRow(namesOf([control]), meaningOfControl(control)),
    control,
  });
  const group = (does: Message, ...controls: Rebindable[]): HelpRow =>
    keysRow(namesOf(controls), does);
  // The four arrows take one word, to keep the row short.
  const travel = (does: Message, modifier: string, ...controls: Rebindable[]): HelpRow => {
    const names = namesOf(controls).split(' ');
    const arrows = ['Left', 'Down', 'Up', 'Right'].map((way) => modifier + way);
    if (!arrows.every((arrow) => names.includes(arrow))) return group(does, ...controls);
    const others = names.filter((name) => !arrows.includes(name));
    const word = modifier ? keyText.shiftArrows() : keyText.arrows();
    return { input: joined(others.length > 0 ? [word, others.join(' ')] : [word], 'comma'), does };
  };
  return [
    travel(text.move(), '', 'left', 'down', 'up', 'right'),
    travel(
      keyText.jumps({ count: JUMP_CELLS }),
      'Shift+',
      'jump-left',
      'jump-down',
      'jump-up',
      'jump-right',
    ),
    group(text.rowEnds(), 'row-start', 'row-end'),
    group(text.topBottom(), 'top', 'bottom'),
    ...(['go-to', 'open', 'flag', 'undo', 'pause', 'new', 'retry'] as const).map(row),
    group(text.level(), 'beginner', 'intermediate', 'expert'),
    ...(['daily', 'duel', 'hint', 'odds', 'review', 'bot'] as const).map(row),
    group(text.botSpeed(), 'faster', 'slower'),
    ...(['scores', 'share', 'neighbours', 'unsolved', 'menu', 'help', 'quit'] as const).map(row),
  ];
}

export function mouseHelp(): HelpRow[] {
  return [
    { input: text.leftClick(), does: text.leftClickDoes() },
    { input: text.rightClick(), does: text.flag() },
    { input: text.chordClick(), does: text.chordClickDoes() },
  ];
}
