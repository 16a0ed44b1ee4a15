import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Logo } from '../../features/content/display/logo.tsx';
import { SocialLinks } from '../../features/content/display/social-links.tsx';
import { useSite } from '../../features/content/site-context.ts';

const COMPANY = [
  ['About us', '/about'],
  ['Properties', '/properties'],
  ['Agents', '/agents'],
  ['Is this agent ours?', '/agents/check'],
  ['Check a receipt', '/verify'],
  ['List with us', '/list-with-us'],
  ['Contact us', '/contact'],
] as const;

const CITIES = [
  ['Lekki', '/properties?state=lagos&city=lekki'],
  ['Garki', '/properties?state=abuja&city=garki'],
  ['Onitsha', '/properties?state=anambra&city=onitsha'],
  ['Port Harcourt', '/properties?state=rivers&city=port-harcourt'],
] as const;

const LINK = 'flex min-h-11 items-center text-white/80 hover:text-white hover:underline';

function Column({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h2 className="eyebrow text-brass">{title}</h2>
      <ul>{children}</ul>
    </div>
  );
}

function toItem([label, to]: readonly [string, string]): ReactElement {
  return (
    <li key={to}>
      <Link to={to} className={LINK}>
        {label}
      </Link>
    </li>
  );
}

export function Footer({
  hasBankAccount,
  hasArticles,
}: {
  hasBankAccount?: boolean;
  hasArticles?: boolean;
}): ReactElement {
  const { brand } = useSite();
  return (
    <footer className="on-dark bg-forest-deep print:hidden">
      <div className="page grid grid-cols-2 gap-x-6 gap-y-8 py-12 max-sm:*:nth-2:row-span-2 sm:grid-cols-3 lg:grid-cols-[2fr_1fr_1fr_1fr] lg:py-16">
        <div className="max-w-sm min-w-0 max-lg:col-span-full">
          <Logo />
          <address className="mt-4 grid gap-3 not-italic">
            {brand.offices.map(({ label, address }, index) => (
              <p key={index} className="text-white/80">
                <span className="block text-sm font-bold text-white">{label}</span>
                {address}
              </p>
            ))}
          </address>
        </div>
        <Column title="Company">
          {COMPANY.map(toItem)}
          {hasArticles && toItem(['Articles', '/articles'])}
          {hasBankAccount && toItem(['How to pay us', '/how-to-pay'])}
        </Column>
        <Column title="Cities">{CITIES.map(toItem)}</Column>
        {Object.values(brand.social_links).some(Boolean) && (
          <Column title="Social">
            <SocialLinks links={brand.social_links} className={LINK} />
          </Column>
        )}
      </div>
      <div className="border-t border-white/10">
        <div className="page flex flex-wrap items-center gap-x-6 py-2 text-sm">
          <p className="min-w-0 text-white/70 max-sm:w-full max-sm:pt-2">© {brand.name}</p>
          <Link to="/places" className={`${LINK} sm:ml-auto`}>
            All places
          </Link>
          <Link to="/privacy" className={LINK}>
            Privacy notice
          </Link>
        </div>
      </div>
    </footer>
  );
}
