import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getSection } from '../../features/content/content.server.ts';
import { Accordion } from '../../features/content/display/accordion.tsx';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/faqs';

export const loader = page('public', ({ context: { ctx } }: Route.LoaderArgs) => getSection(ctx, 'faqs'));

const INTRO = 'Plain answers about buying and renting property.';

export default function Faqs({ loaderData: { entries } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page grid grid-cols-1 gap-x-16 gap-y-8 pt-6 pb-section sm:pt-12 lg:grid-cols-[2fr_3fr] lg:grid-rows-[auto_1fr]">
      <PageMeta title="Frequently asked questions" description={INTRO} />
      <PageHeading eyebrow="Good to know" title="Frequently asked questions" large>
        {INTRO}
      </PageHeading>
      <div className="min-w-0 lg:row-span-2">
        {entries.length > 0 ? (
          <Accordion entries={entries} />
        ) : (
          <p className="panel text-muted">There are no questions here yet.</p>
        )}
      </div>
      <section className="on-dark self-start rounded-panel bg-forest p-6 sm:p-8">
        <MessagesSquare className="size-8 text-brass" />
        <h2 className="subtitle mt-4">Have another question?</h2>
        <p className="mt-1 text-white/85">Write to us, and we will reply within 24 hours.</p>
        <Link to="/contact" className="button brass mt-5">
          Contact Us
        </Link>
      </section>
    </div>
  );
}
