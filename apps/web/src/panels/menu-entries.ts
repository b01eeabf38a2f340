import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import { insights, sharePosition } from '@minesweeper/messages/labels';
import * as online from '@minesweeper/messages/online-titles';
import { lessonsEntry, trainEntry } from '@minesweeper/messages/learning';
import * as web from '@minesweeper/messages/web';
import * as text from '@minesweeper/messages/web-panels';
import type { Control, GameControl, SessionAction } from '@minesweeper/play';
import { hasGameServer } from '../online/availability.ts';
import { ICONS } from '../widgets/icons.ts';

/** It opens a panel of the registry, sends an action, or does what a key of the game does. */
export type MenuEntry = {
  readonly label: () => Message;
  readonly icon: string;
  readonly isShown?: () => boolean;
} & (
  | { readonly panel: string; readonly control?: Control }
  | { readonly panel?: undefined; readonly control: GameControl }
  | { readonly panel?: undefined; readonly control?: undefined; readonly action: SessionAction }
);

/** The menu, group by group. A group with no entries is not drawn. */
export const MENU: readonly (readonly [title: () => Message, entries: readonly MenuEntry[]])[] = [
  [
    text.play,
    [
      { label: controls.newGame, icon: ICONS.new, control: 'new' },
      { label: controls.retry, icon: ICONS.retry, control: 'retry' },
      { label: web.pickBoard, icon: ICONS.boards, panel: 'boards' },
      { label: controls.daily, icon: ICONS.daily, control: 'daily' },
      { label: controls.duel, icon: ICONS.duel, panel: 'duel', control: 'duel' },
      { label: web.unfinishedGames, icon: ICONS.clock, panel: 'saves' },
    ],
  ],
  [
    text.learn,
    [
      { label: lessonsEntry, icon: ICONS.lessons, panel: 'learn' },
      { label: trainEntry, icon: ICONS.puzzle, panel: 'train' },
      { label: controls.review, icon: ICONS.review, control: 'review' },
      { label: web.analysisBoard, icon: ICONS.analysis, panel: 'analysis' },
      { label: controls.bot, icon: ICONS.bots, panel: 'bots' },
    ],
  ],
  [
    text.race,
    [
      { label: online.title, icon: ICONS.flag, panel: 'online', isShown: hasGameServer },
      {
        label: online.leaderboards,
        icon: ICONS.scores,
        panel: 'leaderboards',
        isShown: hasGameServer,
      },
      { label: online.account, icon: ICONS.players, panel: 'account', isShown: hasGameServer },
    ],
  ],
  [
    text.progress,
    [
      { label: controls.scores, icon: ICONS.scores, panel: 'scores', control: 'scores' },
      { label: insights, icon: ICONS.hint, panel: 'insights' },
      { label: web.players, icon: ICONS.players, panel: 'players' },
    ],
  ],
  [
    web.more,
    [
      { label: controls.share, icon: ICONS.share, control: 'share' },
      { label: sharePosition, icon: ICONS.picture, action: { type: 'position' } },
      { label: web.openFile, icon: ICONS.open, panel: 'open' },
      { label: web.settings, icon: ICONS.settings, panel: 'settings' },
      { label: controls.help, icon: ICONS.help, panel: 'help', control: 'help' },
    ],
  ],
];
