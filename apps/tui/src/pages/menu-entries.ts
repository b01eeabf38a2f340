// Everything that the menu leads to. A new page is one more line in its section.
import type { Message } from '@minesweeper/messages';
import * as archive from '@minesweeper/messages/archive';
import * as controls from '@minesweeper/messages/controls';
import * as insightsText from '@minesweeper/messages/insights';
import * as keysText from '@minesweeper/messages/keys';
import { lessonsEntry, trainEntry } from '@minesweeper/messages/learning';
import { title as playOnline } from '@minesweeper/messages/online-titles';
import { title as sharePosition } from '@minesweeper/messages/positions';
import * as text from '@minesweeper/messages/tui-pages';
import type { Control, ModeStarter, SessionAction } from '@minesweeper/play';
import type { Host, View } from '../app/view.ts';
import { BoardPage } from './board-form.ts';
import { BotsPage } from './bots.ts';
import { ChartsPage } from './charts.ts';
import { GamesPage } from './games.ts';
import { InsightsView } from './insights.ts';
import { LearnPage } from './learn.ts';
import { ConnectPage } from './online/connect.ts';
import { PlayersPage } from './players.ts';
import { RebindPage } from './rebind.ts';
import { SettingsPage } from './settings.ts';
import { CodePage } from './sharing.ts';
import { TrainPage } from './train.ts';
import { UnfinishedPage } from './unfinished.ts';

/** An entry opens a page, enters a mode, sends an action, or does what a key does at the board. */
export type MenuEntry = { readonly label: Message; readonly key?: string } & (
  | { readonly page: new (host: Host) => View }
  | { readonly mode: () => ModeStarter }
  | { readonly control: Control }
  | { readonly action: SessionAction }
);

export interface MenuSection {
  readonly title: Message;
  /** A section without entries is not shown. */
  readonly entries: readonly MenuEntry[];
}

export const SECTIONS: readonly MenuSection[] = [
  {
    title: text.play(),
    entries: [
      { label: text.pickBoard(), page: BoardPage },
      { label: controls.newGame(), control: 'new' },
      { label: text.unfinished(), page: UnfinishedPage },
      { label: controls.daily(), control: 'daily' },
      { label: controls.duel(), control: 'duel' },
      { label: controls.share(), control: 'share' },
      { label: sharePosition(), action: { type: 'position' } },
      { label: text.enterCode(), page: CodePage, key: 'e' },
      { label: text.pickBot(), page: BotsPage, key: 'w' },
    ],
  },
  {
    title: text.learn(),
    entries: [
      { label: lessonsEntry(), page: LearnPage, key: 'a' },
      { label: trainEntry(), page: TrainPage, key: 'p' },
    ],
  },
  { title: text.race(), entries: [{ label: playOnline(), page: ConnectPage, key: 'o' }] },
  {
    title: text.progress(),
    entries: [
      { label: controls.scores(), control: 'scores' },
      { label: controls.review(), control: 'review' },
      { label: insightsText.title(), page: InsightsView },
      { label: text.allGames(), page: GamesPage },
      { label: archive.charts(), page: ChartsPage },
      { label: text.players(), page: PlayersPage },
    ],
  },
  {
    title: text.settings(),
    entries: [
      { label: text.yourSettings(), page: SettingsPage, key: 't' },
      { label: keysText.title(), page: RebindPage },
      { label: controls.help(), control: 'help' },
    ],
  },
];
