import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getSection } from '../../features/content/content.server.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { paragraphsOf, Prose } from '../../features/content/display/prose.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/privacy';

export const loader = page('public', ({ context: { ctx } }: Route.LoaderArgs) => getSection(ctx, 'privacy'));

export default function Privacy({ loaderData: { intro, parts } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page grid grid-cols-1 items-start gap-x-16 gap-y-8 pt-6 pb-section sm:pt-12 lg:grid-cols-[2fr_3fr]">
      <PageMeta title="Privacy notice" description={paragraphsOf(intro)[0]} />
      <div className="min-w-0">
        <PageHeading eyebrow="Your details" title="Privacy notice" large>
          <Prose text={intro} />
        </PageHeading>
        <Link to="/contact" className="button outlined mt-6">
          Contact Us
        </Link>
      </div>
      <div className="panel min-w-0 divide-y divide-line py-0 empty:hidden sm:px-9">
        {parts.map(({ title, text }, index) => (
          <section key={index} className="py-6 sm:py-8">
            <h2 className="subtitle">{title}</h2>
            <Prose text={text} className="mt-2 text-muted" />
          </section>
        ))}
      </div>
    </div>
  );
}
