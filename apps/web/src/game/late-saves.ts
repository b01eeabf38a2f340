import type { Store } from '@minesweeper/play';

/** Makes the save after a move wait for that move's paint, unless the tab is on its way out. */
export function saveAfterPaint(store: Store): void {
  const save = store.save.bind(store);
  store.save = async (record) => {
    if (!document.hidden) {
      await new Promise((proceed) => {
        requestAnimationFrame(() => setTimeout(proceed));
        onpagehide = document.onvisibilitychange = proceed;
      });
    }
    return save(record);
  };
}
