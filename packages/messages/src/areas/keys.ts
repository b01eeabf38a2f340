// The keys that a player can rebind.
import { define, type Value } from '../message.ts';

export { arrows, keys as title } from './labels.ts';

export const step = define<{ direction: string }>(
  /*i18n*/ {
    id: 'keys.step',
    message:
      '{direction, select, up {Move up} down {Move down} left {Move left} other {Move right}}',
  },
);
export const jump = define<{ direction: string }>(
  /*i18n*/ {
    id: 'keys.jump',
    message:
      '{direction, select, up {Jump up} down {Jump down} left {Jump left} other {Jump right}}',
  },
);
export const edge = define<{ edge: string }>(
  /*i18n*/ {
    id: 'keys.edge',
    message:
      '{edge, select, start {To the start of the row} end {To the end of the row} top {To the top} other {To the bottom}}',
  },
);
export const jumps = define<{ count: number }>(
  /*i18n*/ { id: 'keys.jumps', message: 'Jump {count, number} cells' },
);
export const goTo = define(/*i18n*/ { id: 'keys.goTo', message: 'Go to a cell by name' });
export const botFaster = define(/*i18n*/ { id: 'keys.botFaster', message: 'Bot faster' });
export const botSlower = define(/*i18n*/ { id: 'keys.botSlower', message: 'Bot slower' });
export const clash = define<{ key: Value; does: Value }>(
  /*i18n*/ {
    id: 'keys.clash',
    message: 'The key {key} is taken: it is for "{does}". Give that another key first.',
  },
);
export const notAKey = define<{ key: Value }>(
  /*i18n*/ {
    id: 'keys.notAKey',
    message:
      '"{key}" cannot be bound. A key is one character, or a name such as Space, Enter, Home, F5, Up or Shift+Up.',
  },
);
export const notAControl = define<{ name: Value }>(
  /*i18n*/ { id: 'keys.notAControl', message: '"{name}" is nothing that a key can do.' },
);
export const needsKey = define<{ does: Value }>(
  /*i18n*/ { id: 'keys.needsKey', message: '"{does}" needs at least one key.' },
);
export const press = define<{ does: Value }>(
  /*i18n*/ {
    id: 'keys.press',
    message: 'Press the new key for "{does}", or Esc to keep the old one.',
  },
);
export const change = define(/*i18n*/ { id: 'keys.change', message: 'Change' });
export const add = define(/*i18n*/ { id: 'keys.add', message: 'Add a key' });
export const reset = define(/*i18n*/ { id: 'keys.reset', message: 'Usual keys' });
export const resetAll = define(
  /*i18n*/ { id: 'keys.resetAll', message: 'Go back to the usual keys for everything' },
);
export const shiftArrows = define(/*i18n*/ { id: 'keys.shiftArrows', message: 'Shift+arrows' });
