/** Makes the Back button call `close` instead of leaving the page. Call the result when closing in any other way. */
export function closeOnBack(close: () => void): () => void {
  const address = location.href;
  // The router fetches the page's data again after any step back, except one to a fragment. This names no element.
  const behind = new URL('#-', address).href;
  history.replaceState(history.state, '', behind);
  history.pushState(history.state, '', address);
  let isHeld = true;
  const onBack = (): void => {
    if (location.href === behind) history.replaceState(history.state, '', address);
    if (!isHeld) return;
    isHeld = false;
    close();
  };
  addEventListener('popstate', onBack, { once: true });
  return () => {
    if (!isHeld) return;
    isHeld = false;
    if (location.href === address) history.back();
  };
}
