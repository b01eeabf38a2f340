import type { Control } from '@minesweeper/play';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { Button, type ButtonProps } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icon.tsx';
import { ControlButton } from './control-button.tsx';

/** What can be done now. The buttons change with the game, but the bar keeps its size. */
export function Toolbar({ client }: ClientProps): VNode {
  const { round, duel, autoplay, table } = client.session;
  const { flagMode } = client.preferences;
  const tool = (control: Control, label: string, more?: Partial<ButtonProps>): VNode => (
    <ControlButton key={control} {...{ client, control, label }} {...more} />
  );
  const alone = { disabled: !!duel };
  const isOver = round.outcome !== 'unfinished';
  const next = duel ? (duel.over ? 'Rematch' : 'Next turn') : 'New game';
  const newGame = tool('new', next, { look: isOver ? 'primary' : '', disabled: duel && !isOver });
  const undo = tool('undo', 'Undo', { disabled: !!duel || round.outcome === 'won' });
  const pause = round.paused
    ? tool('pause', 'Resume', { icon: ICONS.play })
    : tool('pause', 'Pause');

  let tools: VNode[];
  if (autoplay) {
    tools = [
      tool('bot', 'Stop bot', { icon: ICONS.cancel }),
      tool('slower', 'Slower'),
      tool('faster', 'Faster', { icon: ICONS.new }),
      isOver ? tool('review', 'Review') : pause,
    ];
  } else if (isOver) {
    tools = [undo, tool('retry', 'Retry', alone), tool('review', 'Review'), tool('code', 'Share')];
  } else {
    tools = [
      undo,
      tool('hint', 'Hint', alone),
      tool('odds', 'Odds', { ...alone, pressed: table.adviser.showsOdds }),
      pause,
      <Button
        key="mode"
        label="Flag mode"
        icon={ICONS.flag}
        pressed={flagMode}
        onClick={() => client.prefer({ flagMode: !flagMode })}
      />,
    ];
  }
  return <div class="toolbar">{[newGame, ...tools]}</div>;
}
