import type { GameSwitcher } from './game-switcher.ts';
import type { Interruptions } from './interruptions.ts';
import type { Services } from './services.ts';
import type { Report } from './state.ts';

/** What the code behind `dispatch` and `state` works with. No front end or mode sees it. */
export interface Parts {
  readonly services: Services;
  readonly games: GameSwitcher;
  readonly interruptions: Interruptions;
  report?: Report;
  offersTutorial?: boolean;
}
