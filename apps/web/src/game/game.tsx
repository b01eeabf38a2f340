import type { VNode } from 'preact';
import { Board } from '../board/board.tsx';
import type { ClientProps } from '../client/client.ts';
import { ICONS } from '../widgets/icon.tsx';
import { useRedraw } from '../widgets/redraw.ts';
import { ControlButton } from './control-button.tsx';
import { Counter, Counters } from './counters.tsx';
import { Messages } from './messages.tsx';
import { Toolbar } from './toolbar.tsx';
import { TopBar } from './top-bar.tsx';

/** The whole page. It is drawn again at every change but those of the board, which draws itself. */
export function Game({ client }: ClientProps): VNode {
  client.onChange = useRedraw();
  const { session, screen, panels } = client;
  const { phase, title, assisted, minesLeft, timeMs, clicks } = session.status;
  const { duel } = session;
  // After a click, Space should play the board rather than press that button again.
  const leaveButton = ({ detail, target }: MouseEvent): void => {
    if (detail > 0) (target as Element).closest('button')?.blur();
  };
  return (
    <div class="game" data-phase={phase} onClick={leaveButton}>
      <TopBar client={client} />
      <main>
        <Counters minesLeft={minesLeft} seconds={Math.floor(timeMs / 1000)}>
          <Counter label="Clicks" icon={ICONS.clicks} value={clicks} />
          <p class="title">
            {title}
            {assisted && ' · assisted'}
          </p>
        </Counters>
        <Board board={client.player.board}>
          {(phase === 'paused' || phase === 'handover') && (
            <div class="curtain">
              <h2>{phase === 'paused' ? 'Paused' : duel?.turnText}</h2>
              <ControlButton
                client={client}
                control="pause"
                look="primary"
                icon={ICONS.play}
                label={phase === 'paused' ? 'Carry on' : 'Start my turn'}
              />
            </div>
          )}
        </Board>
        {duel?.result && panels && <panels.DuelResultTable result={duel.result} />}
        <Messages client={client} />
        <Toolbar client={client} />
      </main>
      {screen && panels && <panels.Panel client={client} screen={screen} />}
    </div>
  );
}
