import * as text from '@minesweeper/messages/keys';
import {
  keyName,
  meaningOfControl,
  REBINDABLE,
  rebound,
  type OwnKeys,
  type Rebindable,
} from '@minesweeper/play';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ClientProps } from '../client/client.ts';
import { format } from '../client/language.ts';
import { Problem, useAttempt } from '../forms/attempt.tsx';
import { keyOf } from '../input/keyboard.ts';
import { Button } from '../widgets/button.tsx';
import { ICONS } from '../widgets/icons.ts';

/** These come before the key that is meant. */
const MODIFIERS = ['', 'Shift', 'AltGraph', 'CapsLock'];

/** Every control with its keys. Picking one waits for the key that it should have. */
export default function Rebind({ client }: ClientProps): VNode {
  const own = client.state.settings.keys;
  /** `kept` are the keys that it keeps besides the new one. It is present while a key is awaited. */
  const [picked, pick] = useState<{ control: Rebindable; kept?: readonly string[] }>();
  const [error, attempt] = useAttempt();
  const save = (keys: OwnKeys): void => client.dispatch({ type: 'set', settings: { keys } });
  const bind = (control: Rebindable, keys?: readonly string[]): void => {
    pick({ control });
    void attempt(() => save(rebound(own, control, keys)));
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (!picked?.kept || event.repeat || MODIFIERS.includes(key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (key === 'Escape' || key === 'Tab') pick(undefined);
      else bind(picked.control, [...picked.kept, key]);
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  });

  const row = (control: Rebindable): VNode => {
    const does = meaningOfControl(control);
    const keys = client.keys[control];
    const outcome = picked?.kept ? (
      <p class="asking" role="alert">
        {format(text.press({ does }))}
      </p>
    ) : (
      <Problem error={error} />
    );
    return (
      <div class="binding" role="group" aria-label={format(does)}>
        <Button label={does} look="quiet" onClick={() => pick({ control, kept: [] })}>
          {keys.map((key) => (
            <kbd>{keyName(key)}</kbd>
          ))}
        </Button>
        <Button
          label={text.add()}
          look="quiet compact"
          icon={ICONS.new}
          onClick={() => pick({ control, kept: keys })}
        />
        <Button
          label={text.reset()}
          look="quiet compact"
          icon={ICONS.undo}
          disabled={!own[control]}
          onClick={() => bind(control)}
        />
        {picked?.control === control && outcome}
      </div>
    );
  };
  return (
    <>
      <div>{REBINDABLE.filter((control) => control !== 'quit').map(row)}</div>
      <Button label={text.resetAll()} onClick={() => save({})} />
    </>
  );
}
