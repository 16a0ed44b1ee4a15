import { LogOut, Mail, Phone } from 'lucide-react';
import { useEffect, useRef, type ReactNode, type RefObject } from 'react';
import { Link, NavLink, Outlet, useLocation } from 'react-router';
import { accountName } from '../../features/accounts/full-name.ts';
import { BackupNotice } from '../../features/backups/backup-notice.tsx';
import { backupWarning } from '../../features/backups/backups.server.ts';
import { UnreadCount } from '../../features/inquiries/unread-count.tsx';
import { useShell } from '../../features/site/shell.ts';
import { formatPhone } from '../../lib/phone.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/layout.ts';
import { settingsLinks } from './links.ts';

export const loader = page('staff', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  backupWarning: await backupWarning(ctx, actor),
}));

/** On a phone the links are one row that scrolls. This centres the current one, and never moves the page. */
function useCurrentLinkInView(): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    const row = ref.current;
    const link = row?.querySelector<HTMLElement>('[aria-current=page]');
    if (!row || !link) return;
    // An observer also reports once as it starts.
    const observer = new ResizeObserver(() => {
      row.scrollLeft = link.offsetLeft - (row.clientWidth - link.offsetWidth) / 2;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [pathname]);
  return ref;
}

export default function Settings({ loaderData }: Route.ComponentProps): ReactNode {
  const { user, unread, brand } = useShell();
  const nav = useCurrentLinkInView();
  if (!user) return null;
  const name = accountName(user);
  return (
    <div className="page grid grid-cols-1 items-start gap-x-10 gap-y-5 pt-4 pb-section lg:grid-cols-[18rem_minmax(0,1fr)] lg:pt-10">
      <aside
        aria-label="Your account"
        className="lg:rounded-card lg:border lg:border-line lg:bg-white lg:p-4"
      >
        <div className="flex items-center gap-x-3 gap-y-2 max-lg:flex-wrap lg:gap-y-3 lg:flex-col lg:pt-3 lg:text-center">
          <Avatar name={name} src={user.profile_picture} className="size-12 lg:size-20 lg:text-2xl" />
          <div className="max-w-full min-w-0 flex-1">
            <p className="line-clamp-3 leading-tight font-bold max-sm:text-sm lg:text-lg">{name}</p>
            <p className="truncate text-sm text-muted">{user.company_name || brand.name}</p>
          </div>
          <div className="flex max-w-full flex-wrap gap-x-4 gap-y-1 text-sm text-muted *:flex *:min-w-0 *:items-center *:gap-1.5 max-lg:order-last max-lg:w-full lg:justify-center">
            {user.phone_number && (
              <p>
                <Phone className="size-4" /> {formatPhone(user.phone_number)}
              </p>
            )}
            <p>
              <Mail className="size-4" /> <span className="truncate">{user.email}</span>
            </p>
          </div>
          <Link to="/properties/new" className="button shrink-0 px-3 max-lg:text-sm lg:mt-1 lg:w-full">
            + New Property
          </Link>
        </div>
        <nav
          ref={nav}
          aria-label="Settings"
          className="relative mt-3 flex gap-1 overflow-x-auto p-1 whitespace-nowrap max-lg:-mx-4 max-lg:border-b max-lg:border-line max-lg:px-4 max-lg:pb-2 max-lg:*:w-auto lg:-mx-1 lg:flex-col"
        >
          {settingsLinks(user.role).map(([label, to, Icon]) => (
            <NavLink
              key={to}
              to={to}
              end={to === '/settings'}
              className="menu-item max-lg:noscript:aria-[current=page]:order-first"
            >
              <Icon /> {label}
              {to === '/settings/inbox' && <UnreadCount count={unread} className="ml-auto" />}
            </NavLink>
          ))}
          <OpenDialog dialog="logout" className="menu-item text-danger">
            <LogOut /> Sign Out
          </OpenDialog>
        </nav>
      </aside>
      <div>
        <BackupNotice warning={loaderData.backupWarning} />
        <Outlet />
      </div>
    </div>
  );
}
