// The web client’s game screen, and the titles of its panels.
import { define, type Value } from '../message.ts';

export {
  boards,
  cancel,
  carryOn,
  copy,
  custom,
  faster,
  hint,
  more,
  paused,
  pickBoard,
  players,
  retry,
  settings,
  share,
  slower,
  unfinishedGames,
  yourName,
} from './labels.ts';

export const daily = define(/*i18n*/ { id: 'web.daily', message: 'Daily' });
export const minefield = define(/*i18n*/ { id: 'web.minefield', message: 'Minefield' });
export const minesLeft = define(/*i18n*/ { id: 'web.minesLeft', message: 'Mines left' });
export const assistedTitle = define<{ title: Value }>(
  /*i18n*/ { id: 'web.assistedTitle', message: '{title} · assisted' },
);
export const messages = define(/*i18n*/ { id: 'web.messages', message: 'Messages' });
export const standings = define(/*i18n*/ { id: 'web.standings', message: 'Task and standings' });
export const addName = define(/*i18n*/ { id: 'web.addName', message: 'Add your name' });
export const touchTip = define(
  /*i18n*/ { id: 'web.touchTip', message: 'Tap to open a cell. Hold to flag a mine.' },
);
export const touchTipSwapped = define(
  /*i18n*/ { id: 'web.touchTipSwapped', message: 'Hold to open a cell. Tap to flag a mine.' },
);
export const mouseTip = define(
  /*i18n*/ { id: 'web.mouseTip', message: 'Click to open a cell. Right-click to flag a mine.' },
);
export const mouseTipSwapped = define(
  /*i18n*/ {
    id: 'web.mouseTipSwapped',
    message: 'Right-click to open a cell. Click to flag a mine.',
  },
);

// Buttons.
export const stopBot = define(/*i18n*/ { id: 'web.stopBot', message: 'Stop bot' });
export const flagMode = define(/*i18n*/ { id: 'web.flagMode', message: 'Flag mode' });
export const close = define(/*i18n*/ { id: 'web.close', message: 'Close' });
export const copied = define(/*i18n*/ { id: 'web.copied', message: 'Copied' });
export const selected = define(/*i18n*/ { id: 'web.selected', message: 'Selected' });
export const textToShare = define(/*i18n*/ { id: 'web.textToShare', message: 'Text to share' });
export const withKey = define<{ label: Value; key: Value }>(
  /*i18n*/ { id: 'web.withKey', message: '{label} ({key})' },
);

// Panels.
export const openFile = define(/*i18n*/ { id: 'web.openFile', message: 'Open a code or file' });
export const analysisBoard = define(
  /*i18n*/ { id: 'web.analysisBoard', message: 'Analysis board' },
);
export const loading = define(/*i18n*/ { id: 'web.loading', message: 'Loading' });
export const notLoaded = define(
  /*i18n*/ {
    id: 'web.notLoaded',
    message:
      'This part of the game could not be loaded. Check your connection, and reload the page.',
  },
);
export const speedFigures = define(/*i18n*/ { id: 'web.speedFigures', message: 'Speed figures' });

/** A button that loads the new version of the game. */
export const update = define(
  /*i18n*/ { id: 'web.update', message: 'A new version is ready. Update' },
);
export const closeOtherTabs = define(
  /*i18n*/ {
    id: 'web.closeOtherTabs',
    message: 'The game is open in another tab too. Close that one, and then update.',
  },
);
