import { define, type Value } from '../message.ts';

/** A set of colours and shapes for the board. */
export const skin = define(/*i18n*/ { id: 'feel.skin', message: 'Skin' });
/** The names of the skins. "Flat" is a style of design, with no relief. */
export const skinName = define<{ skin: Value }>(
  /*i18n*/ {
    id: 'feel.skinName',
    message:
      '{skin, select, classic {Classic} flat {Flat} lagoon {Lagoon} paper {Paper} other {Tiles}}',
  },
);
export const turnBoard = define(
  /*i18n*/ { id: 'feel.turnBoard', message: 'Turn wide boards upright' },
);
export const turnBoardNote = define(
  /*i18n*/ { id: 'feel.turnBoardNote', message: 'On a narrow screen. The level stays the same.' },
);
export const animations = define(/*i18n*/ { id: 'feel.animations', message: 'Animations' });
export const reducedMotion = define(
  /*i18n*/ { id: 'feel.reducedMotion', message: 'Off, since your device asks for less motion' },
);

export const soundAndTouch = define(
  /*i18n*/ { id: 'feel.soundAndTouch', message: 'Sound and vibration' },
);
/** How loud the sounds are. */
export const volume = define(/*i18n*/ { id: 'feel.volume', message: 'Volume' });
/** The volume is at zero. */
export const silent = define(/*i18n*/ { id: 'feel.silent', message: 'Off' });
export const loudness = define<{ percent: Value }>(
  /*i18n*/ { id: 'feel.loudness', message: '{percent}%' },
);
export const vibration = define(/*i18n*/ { id: 'feel.vibration', message: 'Vibrate for a flag' });

export const install = define(/*i18n*/ { id: 'feel.install', message: 'Install the app' });
/** "Share" and "Add to Home Screen" are Safari's own labels. */
export const installOnIos = define(
  /*i18n*/ {
    id: 'feel.installOnIos',
    message: 'To install the game, tap Share in your browser, and then Add to Home Screen.',
  },
);
