import { useLayoutEffect } from 'preact/hooks';
import { plainKey } from '../input/keyboard.ts';

/** Gives an open panel the keys that no field or button needs. `press` says if it used one. */
export function usePanelKeys(press: (key: string) => unknown): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = plainKey(event);
      const target = event.target as Element;
      const pressesButton = [' ', 'Enter'].includes(key) && target.closest('button,summary');
      if (pressesButton || target.closest('input[type=text],textarea,select')) return;
      if (key && !event.defaultPrevented && press(key)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
