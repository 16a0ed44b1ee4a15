import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/** False on the server, and until the page's scripts have taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
