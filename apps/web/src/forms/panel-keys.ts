import { createContext, type Context } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { isForFocused, keyOf } from '../input/keyboard.ts';

/** Whether the panel that a component is in has no other over it. */
export const IsTopPanel: Context<boolean> = createContext(false);

/** Gives the top panel the keys that no field or button needs. `press` says if it used one. */
export function usePanelKeys(press: (key: string, event: KeyboardEvent) => unknown): void {
  const isTop = useContext(IsTopPanel);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      if (!isTop || !key || event.defaultPrevented || isForFocused(event, key)) return;
      if (press(key, event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
