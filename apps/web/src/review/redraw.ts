import { useState } from 'preact/hooks';

/** A way to draw a component again, for state that lives outside it. */
export function useRedraw(): () => void {
  const setVersion = useState({})[1];
  return () => setVersion({});
}
