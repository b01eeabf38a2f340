/** Waits until the next frame is painted, or the tab is on its way out and will paint no more. */
export async function afterPaint(): Promise<void> {
  if (document.hidden) return;
  await new Promise((proceed) => {
    requestAnimationFrame(() => setTimeout(proceed));
    onpagehide = document.onvisibilitychange = proceed;
  });
}
