import { startTransition, StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { loadStaffControls } from './routes/frame/lazy-staff-controls.tsx';
import { guardEarlyText } from './ui/use-early-input.ts';

/** After a reload, Back changes only the address until the router is running. It would then draw the wrong page. */
function leaveIfMoved(): boolean {
  if ('scripted' in document.documentElement.dataset) return false;
  const served = performance.getEntriesByType('navigation')[0]?.name.split('#')[0];
  if (!served?.startsWith(location.origin) || served === location.href.split('#')[0]) return false;
  location.reload();
  return true;
}

function hydrate(): void {
  if (leaveIfMoved()) return;
  guardEarlyText();
  hydrateRoot(
    document,
    <StrictMode>
      {/* The server has its styles and a script here, and `useId` counts them. */}
      {null}
      <HydratedRouter />
      {null}
    </StrictMode>,
  );
}

addEventListener('popstate', leaveIfMoved);

// A signed-in user's page comes to life whole, with its profile menu and sign-out dialog.
if (document.getElementById('logout')) void loadStaffControls().then(() => startTransition(hydrate));
else startTransition(hydrate);
