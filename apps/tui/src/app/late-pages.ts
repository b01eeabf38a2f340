// These lead to the coach, the lessons and the server's protocol, which the first frame can do without.
import { DuelPage } from '../pages/duel.ts';
import { HelpPage } from '../pages/help.ts';
import { Menu } from '../pages/menu.ts';
import { ScoresPage } from '../pages/scores.ts';

export { ConnectPage } from '../pages/online/connect.ts';
export { PlaybackView } from '../playback/playback-view.ts';

export const BY_CONTROL = { menu: Menu, help: HelpPage, scores: ScoresPage, duel: DuelPage };
