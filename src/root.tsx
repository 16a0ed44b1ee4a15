import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import {
  Links,
  matchPath,
  Outlet,
  Scripts,
  ScrollRestoration,
  useLocation,
  useMatches,
  useRouteError,
  useRouteLoaderData,
} from 'react-router';
import type { Route } from './+types/root';
import { isStaff } from './domain/actor.ts';
import { getProfile } from './features/accounts/profile/profile.server.ts';
import { countPublishedArticles } from './features/articles/published.server.ts';
import { getPayingDetails } from './features/bank-accounts/paying-details.server.ts';
import { getBrand } from './features/content/content.server.ts';
import { getAbroad } from './features/content/rates/abroad.server.ts';
import { useOfflineCopy } from './features/home-screen/use-offline-copy.ts';
import { countUnread } from './features/leads/inquiries/inbox/inbox.server.ts';
import { sitePreviewPath } from './features/sharing/previews.server.ts';
import otherStyles from './other-pages.css?url';
import { ErrorPage } from './routes/frame/error-page.tsx';
import { Footer } from './routes/frame/footer.tsx';
import { PendingPage } from './routes/frame/pending-page.tsx';
import { DEFAULT_SHELL, ShellProvider, type Shell } from './routes/frame/shell.tsx';
import { TopBar } from './routes/frame/top-bar.tsx';
import { useReadingFocus } from './routes/frame/use-reading-focus.ts';
import { VersionLink } from './routes/frame/version-link.tsx';
import { page } from './routes/handlers.server.ts';
import type { Flash } from './routes/load-context.ts';
import { BROWSING_PAGES, isForRealtors, isForStaff, routeId, SIGN_IN_PAGES } from './routes/pages.ts';
import { retryReads } from './routes/retry-reads.ts';
import { Reused } from './ui/reused.tsx';
import { FOREST } from './ui/styles/colours.ts';
import { Toasts } from './ui/toasts.tsx';
import { useEarlyInput } from './ui/use-early-input.ts';

interface RootData {
  shell: Shell;
  flash: (Flash & { id: string }) | null;
}

export const loader = page(
  'public',
  async ({ url, params, context }: Route.LoaderArgs): Promise<RootData> => {
    const { ctx, actor } = context;
    const flash = context.takeFlash();
    const brand = await getBrand(ctx);
    // On every page, since a browser keeps the first page's policy as it moves to the others.
    context.allowImagesFrom(brand.tiles.address);
    const abroad = !isForStaff(url.pathname) && (await getAbroad(ctx, context.currency));
    return {
      shell: {
        brand,
        ...(abroad && { abroad }),
        origin: ctx.config.publicUrl,
        preview: sitePreviewPath(brand.name),
        user: isStaff(actor) ? await getProfile(ctx, actor) : null,
        unread: await countUnread(ctx, actor, params.inquiryId),
        isLite:
          context.wantsLite &&
          !isStaff(actor) &&
          !isForRealtors(url.pathname) &&
          !SIGN_IN_PAGES.some(({ path }) => matchPath(path, url.pathname)),
        hasBankAccount: (await getPayingDetails(ctx)).accounts.length > 0,
        ...((await countPublishedArticles(ctx)) > 0 && { hasArticles: true }),
        scriptsAhead: context.browsingScripts,
      },
      flash: flash && { ...flash, id: crypto.randomUUID() },
    };
  },
);

export const clientMiddleware = [retryReads()];

/** A navigation that fails has no data, but the page around the error should stay as it was. */
function useLastShell(current: Shell | undefined): Shell {
  const [last, setLast] = useState(current);
  const brand = (useRouteError() as { data?: Partial<Shell> } | null)?.data?.brand;
  if (current && current !== last) setLast(current);
  return current ?? last ?? (brand ? { ...DEFAULT_SHELL, brand } : DEFAULT_SHELL);
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const data = useRouteLoaderData<RootData>('root');
  const shell = useLastShell(data?.shell);
  const { pathname } = useLocation();
  useEarlyInput();
  useReadingFocus();
  useOfflineCopy(pathname);
  // As state, this would render the whole frame a second time, in one long task.
  useEffect(() => document.documentElement.setAttribute('data-scripted', 'true'), []);
  // The top bar marks the section that the visitor is in.
  const section = /^\/+[^/]{0,20}/.exec(pathname)?.[0];
  const hasFailed = Boolean(useRouteError());
  const isBrowsing = useMatches().some(({ id }) => BROWSING_PAGES.map(routeId).includes(id));
  // A browser that already runs the scripts keeps them.
  const hasScripts = !shell.isLite || !import.meta.env.SSR;
  return (
    <html lang="en-NG" data-lite={shell.isLite || undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={FOREST} />
        <link rel="icon" href={shell.brand.logo?.url ?? '/favicon.svg'} />
        <link rel="manifest" href="/app/manifest.json" />
        <link rel="apple-touch-icon" href="/app/icon-192.png" />
        <Links />
        {!isBrowsing && <link rel="stylesheet" href={otherStyles} precedence="default" />}
      </head>
      <body className="flex min-h-dvh flex-col">
        <ShellProvider shell={shell}>
          <Toasts flash={data?.flash ?? null}>
            <a href="#content" className="button fixed top-2 left-2 z-60 not-focus:-translate-y-20">
              Skip to content
            </a>
            <Reused id={`top bar ${hasFailed} ${section}`}>
              <TopBar plain={hasFailed} hasArticles={shell.hasArticles} />
            </Reused>
            <main id="content" tabIndex={-1} className="flex-1">
              {children}
              <PendingPage scriptsAhead={shell.scriptsAhead} />
            </main>
            {!(shell.user && isForStaff(pathname)) && !isForRealtors(pathname) && (
              <Reused id="footer">
                <Footer hasArticles={shell.hasArticles} hasBankAccount={shell.hasBankAccount} />
              </Reused>
            )}
            {!shell.user && !isForRealtors(pathname) && <VersionLink />}
          </Toasts>
        </ShellProvider>
        {hasScripts && <ScrollRestoration />}
        {hasScripts && <Scripts />}
      </body>
    </html>
  );
}

export default function Root(): ReactElement {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps): ReactElement {
  return <ErrorPage error={error} />;
}
