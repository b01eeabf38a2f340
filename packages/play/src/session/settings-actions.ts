import { resolveRules } from '@minesweeper/core';
import { specOfBoards } from '../game/boards.ts';
import { checkSettings, ownRules, readSettings, type Settings } from '../settings/settings.ts';
import type { CurrentGame } from './current-game.ts';
import { Mouse } from './mouse.ts';
import type { Parts } from './parts.ts';
import type { Services } from './services.ts';

const RULES: readonly (keyof Settings)[] = ['firstMove', 'cascade', 'noGuess', 'grade'];

/** Rules that do not fit the board are refused, so a switch never shows a rule that is not in force. */
export async function changeSettings(
  { services, games }: Parts,
  changes: Partial<Settings>,
): Promise<void> {
  const { current } = games;
  checkSettings(changes);
  const changesRules = RULES.some((name) => name in changes);
  if (changesRules) {
    resolveRules(specOfBoards(games.boards), ownRules({ ...services.settings, ...changes }));
  }
  if ('name' in changes) await services.followRenames();
  storeSettings(services, changes);
  if ('leftChords' in changes) current.mouse = new Mouse(services.settings.leftChords);
  if ('name' in changes) {
    services.givenName = current.owner = undefined;
    nameLastGame(services, current);
  }
  if (changesRules && current.mode.rulesChanged?.()) await games.nextGame();
}

export function storeSettings(services: Services, changes: Partial<Settings>): void {
  services.settings = readSettings({ ...services.settings, ...changes });
  services.inBackground(services.storeQueue.write((store) => store.saveSettings(changes)));
}

// Someone who wins and then types a name means that game too. A game that has a name keeps it.
function nameLastGame(services: Services, current: CurrentGame): void {
  const { stored } = current;
  const player = services.playerName;
  if (!stored || stored.player || !player) return;
  current.stored = { ...stored, player };
  services.inBackground(services.storeQueue.use((store) => store.setPlayer(stored.id, player)));
}
