import { ChevronRight, Ellipsis, LogOut } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { matchPath, NavLink, useLocation, useParams } from 'react-router';
import { UnreadCount } from '../../features/leads/inquiries/inbox/unread-count.tsx';
import type { MenuFacts } from '../../features/today/menu-facts.ts';
import { OpenDialog } from '../../ui/dialog.tsx';
import { useUnread } from '../frame/shell.tsx';
import { DAILY_LINKS, INBOX, PAYMENTS, staffMenu, TODAY, type SettingsLink } from './links.ts';

/** The drawer that holds every link on a phone. */
export const MORE = 'dashboard-links';

// A mouse needs less room than a thumb, which keeps the sidebar about one screen tall.
const ITEM = 'menu-item leading-tight max-lg:gap-2 max-lg:px-2 max-lg:text-sm lg:pointer-fine:min-h-9';
const TAB =
  'relative flex min-w-11 min-[360px]:min-w-15 flex-auto flex-col items-center justify-center gap-0.5 border-t-2 border-transparent px-1 text-xs font-semibold whitespace-nowrap text-muted -outline-offset-4 aria-[current]:border-forest aria-[current]:bg-mint aria-[current]:text-forest';

const ON_TAB = 'absolute top-0 left-1/2 ml-2';

/** How much waits behind a link. */
function Waiting({
  link,
  facts,
  className,
}: {
  link: SettingsLink;
  facts: MenuFacts;
  className: string;
}): ReactNode {
  const unread = useUnread();
  if (link === INBOX) return <UnreadCount count={unread} className={className} />;
  if (link === TODAY) return <UnreadCount count={facts.due} what="due" className={className} />;
  return (
    link === PAYMENTS && <UnreadCount count={facts.claims ?? 0} what="to confirm" className={className} />
  );
}

interface GroupProps {
  title: string;
  links: SettingsLink[];
  facts: MenuFacts;
}

function Group({
  title,
  links,
  facts,
  className = 'grid max-lg:grid-cols-2',
}: GroupProps & { className?: string }): ReactElement {
  return (
    <div role="group" aria-label={title} className={className}>
      {links.map((link) => {
        const [label, to, Icon] = link;
        return (
          <NavLink
            key={to}
            to={to}
            end={to === '/settings'}
            onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
            className={ITEM}
          >
            <Icon /> {label}
            <Waiting link={link} facts={facts} className="lg:ml-auto" />
          </NavLink>
        );
      })}
    </div>
  );
}

function useIsAtAny(links: SettingsLink[]): boolean {
  const { pathname } = useLocation();
  return links.some(([, path]) => matchPath({ path, end: false }, pathname));
}

/** Open on its own pages. While it is closed, its title carries the counts of its links. */
function Fold({ title, links, facts }: GroupProps): ReactElement {
  return (
    <details open={useIsAtAny(links)} className="group/fold">
      <summary className={`${ITEM} font-semibold`}>
        <ChevronRight className="text-muted group-open/fold:rotate-90" /> {title}
        {links.map((link) => (
          <Waiting key={link[1]} link={link} facts={facts} className="group-open/fold:hidden lg:ml-auto" />
        ))}
      </summary>
      <Group
        title={title}
        links={links}
        facts={facts}
        className="mb-1 ml-4 border-l border-line pl-1 lg:ml-5"
      />
    </details>
  );
}

export function AllLinks({ facts }: { facts: MenuFacts }): ReactElement {
  const { day, folds, settings } = staffMenu(facts);
  return (
    <nav aria-label="Settings" className="mt-1 divide-y divide-line *:py-2 max-lg:-mx-2 lg:-mb-2">
      <Group title="Your day" links={day} facts={facts} />
      <div>
        {folds.map(([title, links]) => (
          <Fold key={title} title={title} links={links} facts={facts} />
        ))}
      </div>
      <Group title="Your settings" links={settings} facts={facts} />
      <div>
        <OpenDialog dialog="logout" className={`${ITEM} text-danger`}>
          <LogOut /> Sign Out
        </OpenDialog>
      </div>
    </nav>
  );
}

export function TabBar({ facts }: { facts: MenuFacts }): ReactNode {
  const isElsewhere = !useIsAtAny(DAILY_LINKS);
  // A lead's page gives the bottom edge to Call, WhatsApp and Email.
  if (useParams().inquiryId) return null;
  return (
    <nav
      aria-label="Daily work"
      data-tab-bar
      className="fixed inset-x-0 bottom-0 z-20 flex h-14 border-t border-line bg-white lg:hidden print:hidden"
    >
      {DAILY_LINKS.map((link) => {
        const [label, to, Icon] = link;
        return (
          <NavLink key={to} to={to} className={TAB}>
            <Icon /> {label}
            <Waiting link={link} facts={facts} className={ON_TAB} />
          </NavLink>
        );
      })}
      <OpenDialog dialog={MORE} aria-current={isElsewhere || undefined} className={TAB}>
        <Ellipsis /> More
        <Waiting link={PAYMENTS} facts={facts} className={ON_TAB} />
      </OpenDialog>
    </nav>
  );
}
