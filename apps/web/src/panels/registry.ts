import type { Message } from '@minesweeper/messages';
import * as controls from '@minesweeper/messages/controls';
import * as keys from '@minesweeper/messages/keys';
import { insights, learn, saveReplay, sharePosition, train } from '@minesweeper/messages/labels';
import * as online from '@minesweeper/messages/online-titles';
import * as text from '@minesweeper/messages/web';
import type { FunctionComponent } from 'preact';

export interface PanelKind {
  /** A file of messages is downloaded whole, so take it from one that the game screen needs anyway. */
  readonly title: () => Message;
  /** The component is the file's default export. It gets `client`, and the props given to `panels.open`. */
  readonly load: () => Promise<{ default: FunctionComponent<never> }>;
  readonly size?: 'wide' | 'wide tall' | 'full';
}

/** Every panel, by the name that `client.panels.open` takes. Each is downloaded when it first opens. */
export const PANELS: Readonly<Record<string, PanelKind>> = {
  menu: { title: controls.menu, load: () => import('./menu.tsx'), size: 'wide' },
  help: { title: controls.help, load: () => import('./help.tsx'), size: 'wide' },
  settings: { title: text.settings, load: () => import('./settings.tsx') },
  keys: { title: keys.title, load: () => import('./rebind.tsx') },
  'go-to': { title: keys.goTo, load: () => import('./go-to.tsx') },
  boards: { title: text.pickBoard, load: () => import('./boards.tsx') },
  saves: { title: text.unfinishedGames, load: () => import('./saves.tsx') },
  duel: { title: controls.duel, load: () => import('./duel.tsx') },
  share: { title: controls.share, load: () => import('./share.tsx') },
  bots: { title: controls.bot, load: () => import('./bots.tsx') },
  open: { title: text.openFile, load: () => import('./open.tsx') },
  scores: { title: controls.scores, load: () => import('../scores/scores.tsx'), size: 'wide tall' },
  learn: { title: learn, load: () => import('../learn/lessons.tsx'), size: 'wide' },
  train: { title: train, load: () => import('../learn/train.tsx'), size: 'wide' },
  insights: { title: insights, load: () => import('../insights/insights.tsx'), size: 'wide tall' },
  figures: { title: text.speedFigures, load: () => import('../scores/figures.tsx') },
  replay: { title: saveReplay, load: () => import('../scores/replay.tsx') },
  position: { title: sharePosition, load: () => import('../position/position.tsx') },
  players: { title: text.players, load: () => import('../scores/players.tsx') },
  name: { title: text.yourName, load: () => import('../scores/name.tsx') },
  online: { title: online.title, load: () => import('../online/online.tsx') },
  join: { title: online.joinHeading, load: () => import('../online/join.tsx') },
  account: { title: online.account, load: () => import('../online/account.tsx') },
  leaderboards: {
    title: online.leaderboards,
    load: () => import('../online/leaderboards.tsx'),
    size: 'wide tall',
  },
  review: { title: controls.review, load: () => import('../review/review.tsx'), size: 'full' },
  analysis: {
    title: text.analysisBoard,
    load: () => import('../analysis/analysis.tsx'),
    size: 'full',
  },
};
