import { minefield } from '@minesweeper/messages/web';
import { isCovered } from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { LiveBoard } from '../board/live-board.ts';
import type { ClientProps } from '../client/client.ts';
import { giveFeedback } from '../feedback/feedback.ts';
import { keepFocus } from '../input/keep-focus.ts';
import { WebPlayer } from '../input/web-player.ts';
import { Board } from '../widgets/board.tsx';
import { Counters } from './counters.tsx';
import { Curtain } from './curtain.tsx';
import { Header } from './header.tsx';
import { Messages } from './messages.tsx';
import { SheetView } from './sheet.tsx';
import { Toolbar } from './toolbar.tsx';

/** The game as the Session's state describes it, whatever mode is running. */
export function GameScreen({ client }: ClientProps): VNode {
  const { phase, sheet, gameNumber } = client.state;
  const screen = useRef<HTMLDivElement>(null);
  const board = useMemo(() => new LiveBoard(minefield()), []);

  useLayoutEffect(() => {
    const player = new WebPlayer(client, board);
    const onKey = (event: KeyboardEvent): void => {
      // A key that has just closed a panel is used up.
      if (client.panels.shown.length > 0 || event.defaultPrevented) return;
      const panel = player.pressKey(event);
      if (panel) client.panels.open(panel);
    };
    addEventListener('keydown', onKey);
    board.show(client.state, 'all');
    const stopDrawing = client.subscribe((state, cells) => {
      const event = board.show(state, cells);
      if (event) giveFeedback(event, state);
    });
    const stopKeepingFocus = keepFocus(screen.current as HTMLElement, () => board.takeFocus());
    return () => {
      removeEventListener('keydown', onKey);
      player.stop();
      stopDrawing();
      stopKeepingFocus();
    };
  }, []);

  return (
    <div class="game" data-phase={phase} ref={screen}>
      <Header client={client} />
      <main>
        <Counters client={client} />
        <Board board={board}>
          <Curtain client={client} />
        </Board>
        {sheet && !isCovered(phase) && <SheetView key={gameNumber} sheet={sheet} />}
        <Messages client={client} />
        <Toolbar client={client} />
      </main>
    </div>
  );
}
