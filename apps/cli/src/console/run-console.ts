import { progressText, Session } from '@minesweeper/old-play';
import type { GameSetup } from '../game/game-options.ts';
import { ProgressLine } from '../shell/progress-line.ts';
import { ConsoleGame } from './console-game.ts';
import { ConsolePlayer } from './console-player.ts';
import { handleSignals } from './signals.ts';

/** Plays on stdin and stdout. `begin` may turn the session to another game first. */
export async function runConsole(
  setup: GameSetup,
  begin?: (session: Session) => Promise<void>,
): Promise<void> {
  const player = new ConsolePlayer({ input: process.stdin, output: process.stdout });
  const session = new Session({ ...setup, player });
  const { notices, keeper } = session.table;
  handleSignals(session, player.keyboard);
  showProgress(session);
  try {
    void keeper.use(async (store) => {
      const { name } = await store.settings();
      if (typeof name === 'string') session.name ??= name;
    });
    if (player.keyboard.isTerminal)
      player.print('Minesweeper. Type help to see what you can do.', '');
    if (setup.resume && !(await session.resume()))
      notices.add('There is no unfinished game, so here is a new one.');
    if (setup.duel) await session.startDuel(setup.duel);
    await begin?.(session);
    await new ConsoleGame(session, player).run();
  } finally {
    player.keyboard.close();
    await session.close();
    setup.close();
  }
}

function showProgress(session: Session): void {
  const line = new ProgressLine({ quietMs: 0 });
  session.subscribe(() => {
    const { progress } = session.table.work;
    if (progress) line.show(() => `${progressText(progress)} Ctrl-C cancels.`);
    else line.clear();
  });
}
