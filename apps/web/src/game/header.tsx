import { levelOf, LEVELS, specName } from '@minesweeper/core';
import { gameName } from '@minesweeper/messages/languages';
import * as controls from '@minesweeper/messages/controls';
import * as text from '@minesweeper/messages/web';
import { actionOfControl } from '@minesweeper/play';
import { boardTitle } from '@minesweeper/scores';
import type { VNode } from 'preact';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { useStateParts } from '../client/use-state-parts.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

export const USUAL_LEVELS = ['beginner', 'intermediate', 'expert'] as const;
const PANELS = ['duel', 'scores', 'help', 'menu'] as const;

export function Header({ client }: ClientProps): VNode {
  const { spec, nextBoard } = useStateParts(client, (state) => [state.spec, state.nextBoard]);
  // A puzzle or a lesson has a size of its own, which the player did not pick.
  const isPicked = specName(spec) === specName(nextBoard);
  const level = USUAL_LEVELS.find((name) => {
    const { width, height, mines } = LEVELS[name];
    return width === spec.width && height === spec.height && mines === spec.mines;
  });
  const pickBoard = (): void => client.panels.open('boards');
  return (
    <header class="top-bar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>{format(gameName())}</span>
      </h1>
      <nav class="segments" aria-label={format(text.boards())}>
        {USUAL_LEVELS.map((name) => (
          <Button
            label={boardTitle(LEVELS[name])}
            shortcut={client.keys[name][0]}
            pressed={name === level}
            onClick={() => client.dispatch(actionOfControl(name))}
          />
        ))}
        <Button label={text.custom()} pressed={isPicked && !level} onClick={pickBoard} />
        <Button
          label={text.daily()}
          shortcut={client.keys.daily[0]}
          onClick={() => client.dispatch(actionOfControl('daily'))}
        />
      </nav>
      <Button
        label={levelOf(spec) ? boardTitle(spec) : isPicked ? text.custom() : text.boards()}
        look="picker"
        icon={ICONS.down}
        onClick={pickBoard}
      />
      <nav aria-label={format(text.more())}>
        {PANELS.map((name) => (
          <Button
            label={controls[name]()}
            look={`quiet to-${name}`}
            icon={ICONS[name]}
            shortcut={client.keys[name][0]}
            onClick={() => client.panels.open(name)}
          />
        ))}
      </nav>
    </header>
  );
}
