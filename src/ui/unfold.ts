/** Opens each fold that holds the element. A problem or a restored draft in a closed one would not be seen. */
export function unfoldAround(element: HTMLElement | null): void {
  const fold = element?.closest('details');
  if (!fold) return;
  fold.open = true;
  unfoldAround(fold.parentElement);
}
