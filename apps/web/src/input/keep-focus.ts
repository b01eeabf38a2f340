/** Calls `refocus` when the focused element in `container` is removed or disabled. It returns the way to stop. */
export function keepFocus(container: HTMLElement, refocus: () => void): () => void {
  let focused: Element | undefined;
  const remember = ({ target }: Event): void => void (focused = target as Element);
  const observer = new MutationObserver(() => {
    if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
    const isLost = document.activeElement === document.body || document.activeElement === focused;
    focused = undefined;
    if (isLost) refocus();
  });
  container.addEventListener('focusin', remember);
  observer.observe(container, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return () => {
    container.removeEventListener('focusin', remember);
    observer.disconnect();
  };
}
