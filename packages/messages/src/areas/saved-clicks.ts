// Where a game could have been played in fewer clicks.
import { define, type List } from '../message.ts';

export const title = define(/*i18n*/ { id: 'saved-clicks.title', message: 'Clicks to save' });
export const chord = define<{ centre: string; cells: List; clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.chord',
    message:
      'A chord on {centre} would have opened {cells}, and saved {clicks, plural, one {{clicks} click} other {{clicks} clicks}}.',
  },
);
export const flagAndChord = define<{ flags: List; centre: string; cells: List; clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.flagAndChord',
    message:
      'Flagging {flags} and a chord on {centre} would have opened {cells}, and saved {clicks, plural, one {{clicks} click} other {{clicks} clicks}}.',
  },
);
export const costlyChord = define<{ centre: string; cells: List; flags: List; clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.costlyChord',
    message:
      'The chord on {centre} did not pay for flagging {flags}. Opening {cells} directly would have saved {clicks, plural, one {{clicks} click} other {{clicks} clicks}}.',
  },
);
export const unusedFlags = define<{ cells: List; clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.unusedFlags',
    message:
      'No chord needed a flag on {cells}. Leaving such flags out would have saved {clicks, plural, one {{clicks} click} other {{clicks} clicks}}.',
  },
);
export const idle = define<{ clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.idle',
    message: '{clicks, plural, one {{clicks} click} other {{clicks} clicks}} changed nothing.',
  },
);
export const total = define<{ saved: number; clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.total',
    message:
      'Of {clicks, plural, one {{clicks} click} other {{clicks} clicks}}, {saved} could have been saved by small changes.',
  },
);
export const nothing = define(
  /*i18n*/ { id: 'saved-clicks.nothing', message: 'No small change would have saved a click.' },
);
export const more = define<{ count: number }>(
  /*i18n*/ {
    id: 'saved-clicks.more',
    message:
      '{count, plural, one {{count} more change is} other {{count} more changes are}} not listed.',
  },
);
export const efficientBot = define<{ clicks: number }>(
  /*i18n*/ {
    id: 'saved-clicks.efficientBot',
    message:
      'With the same guesses, the efficient bot clears this board in {clicks, plural, one {{clicks} click} other {{clicks} clicks}}.',
  },
);
