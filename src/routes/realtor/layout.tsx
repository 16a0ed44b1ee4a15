import type { ReactElement } from 'react';
import { NavLink, Outlet } from 'react-router';
import { requireRealtor } from '../../domain/actor.ts';
import { SignOutDialog } from '../../features/accounts/sign-in/sign-out-dialog.tsx';
import { KeepDrafts } from '../../ui/drafted-form.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/layout';
import { ACCOUNT_LINK, REALTOR_LINKS } from './links.ts';

export const loader = page('realtor', ({ context: { actor } }: Route.LoaderArgs) => ({
  userId: requireRealtor(actor).id,
}));

const TAB =
  'flex min-w-11 flex-auto items-center justify-center px-1 border-transparent font-semibold whitespace-nowrap text-muted -outline-offset-4 aria-[current]:border-forest aria-[current]:bg-mint aria-[current]:text-forest max-lg:flex-col max-lg:gap-0.5 max-lg:border-t-2 max-lg:text-xs lg:flex-1 lg:gap-2 lg:border-b-2';

export default function RealtorPages({ loaderData: { userId } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page max-w-4xl pt-5 pb-section max-lg:[--tab-bar:3.5rem] lg:pt-8">
      <nav
        aria-label="Your pages"
        data-tab-bar
        className="flex h-14 border-line bg-white max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-20 max-lg:border-t lg:mb-8 lg:overflow-hidden lg:rounded-card lg:border print:hidden"
      >
        {[...REALTOR_LINKS, ACCOUNT_LINK].map(([label, to, Icon]) => (
          <NavLink key={to} to={to} end={to === '/realtor'} className={TAB}>
            <Icon /> {label}
          </NavLink>
        ))}
      </nav>
      <KeepDrafts owner={userId}>
        <Outlet />
      </KeepDrafts>
      <SignOutDialog />
    </div>
  );
}
