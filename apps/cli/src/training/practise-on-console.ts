import { readSettings, type ModeStarter } from '@minesweeper/play';
import { playerName } from '@minesweeper/scores';
import type { Store } from '@minesweeper/storage';
import { runConsole } from '../console/run-console.ts';
import { sessionSetupOf } from '../game/session-setup.ts';

export async function practiseOnConsole(
  mode: ModeStarter,
  name: string | undefined,
): Promise<void> {
  const setup = await sessionSetupOf({ cascade: true, guess: true, name }, 'small');
  await runConsole({ ...setup, opening: [{ type: 'enter', mode }] }, { needsOpening: true });
}

/** The name from `--name`, or else the one in the settings. */
export async function playerIn(store: Store, name: string | undefined): Promise<string> {
  return playerName(name ?? readSettings(await store.settings()).name);
}
