import { use, useEffect, type ReactNode } from 'react';
import { preloadModule } from 'react-dom';
import { UNSAFE_FrameworkContext, useLocation, useNavigation } from 'react-router';
import { AgentSkeletons } from '../features/agents/agent-skeletons.tsx';
import { CardSkeletons } from '../features/listings/card-skeletons.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { useToast } from '../ui/toasts.tsx';

const SKELETON_COUNTS: Record<string, number> = { '/': 8, '/properties': 6, '/agents': 8 };
const PROTECTED = /^\/(settings|properties\/(new|edit))/;

export const BROWSING_ROUTES = ['routes/public/home', 'routes/public/properties', 'routes/public/property'];

/**
 * When a page's script cannot be fetched the router reloads the document, which without a connection
 * ends on the browser's own error page. So the scripts that browsing needs are fetched ahead, at the
 * first sign that the visitor is staying.
 */
function useBrowsingScripts(): void {
  const routes = use(UNSAFE_FrameworkContext)?.manifest.routes;
  const toast = useToast();
  useEffect(() => {
    const listening = new AbortController();
    const fetchAhead = (): void => {
      // A browser remembers a script that failed, and would not ask for it again.
      if (!navigator.onLine) return;
      listening.abort();
      for (const route of BROWSING_ROUTES.flatMap((id) => routes?.[id] ?? [])) {
        for (const href of [route.module, ...(route.imports ?? [])]) preloadModule(href);
      }
    };
    for (const type of ['pointerdown', 'pointermove', 'keydown', 'scroll'])
      addEventListener(type, fetchAhead, listening);
    const stayIfOffline = (event: Event): void => {
      if (navigator.onLine || !(event.target as Element).closest('a[href^="/"]')) return;
      event.preventDefault();
      toast({ kind: 'error', text: 'No connection. Check your data or WiFi, then try again.' });
    };
    addEventListener('click', stayIfOffline, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [routes, toast]);
}

/** Shows that another page is on its way. The page below stays mounted, in case the visitor turns back. */
export function PendingPage(): ReactNode {
  const { pathname } = useLocation();
  const { location: next, formMethod } = useNavigation();
  useBrowsingScripts();
  if (!next) return null;

  const isLeaving = next.pathname !== pathname && !formMethod;
  const skeletons = isLeaving && SKELETON_COUNTS[next.pathname];
  const Skeletons = next.pathname === '/agents' ? AgentSkeletons : CardSkeletons;
  const spins = isLeaving && PROTECTED.test(next.pathname) && !PROTECTED.test(pathname);
  return (
    <div role="progressbar" aria-label="Loading the page" className="after-a-moment relative z-40">
      {(skeletons || spins) && (
        <div className="fixed inset-0 top-bar overflow-hidden bg-paper">
          {skeletons ? (
            <div className="page pt-8">
              <div className="skeleton mb-6 h-9 w-56" />
              <Skeletons count={skeletons} />
            </div>
          ) : (
            <Spinner className="absolute inset-0 m-auto size-10 text-forest" />
          )}
        </div>
      )}
      <div className="fixed inset-x-0 top-0 h-1 origin-left animate-[advance_8s_cubic-bezier(0,.8,.2,1)] bg-brass" />
    </div>
  );
}
