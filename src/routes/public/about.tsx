import { ArrowRight, Compass, Telescope } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { getSections } from '../../features/content/content.server.ts';
import { Founder } from '../../features/content/display/founder.tsx';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { paragraphsOf, Prose } from '../../features/content/display/prose.tsx';
import { Services } from '../../features/content/display/services.tsx';
import { Picture } from '../../features/media/display/picture.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import aboutPicture from '../../ui/pictures/about.webp';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/about';

export const loader = page('public', ({ context: { ctx } }: Route.LoaderArgs) =>
  getSections(ctx, 'about', 'founder', 'services', 'purpose'),
);

const PICTURE = 'aspect-4/3 w-full rounded-panel object-cover shadow-float';

export default function About({
  loaderData: { about, founder, services, purpose },
}: Route.ComponentProps): ReactElement {
  const aims = [
    ['Our vision', purpose.vision, Telescope],
    ['Our mission', purpose.mission, Compass],
  ] as const;
  return (
    <>
      <PageMeta title="About us" description={paragraphsOf(about.intro)[0]} />
      <section className="page grid grid-cols-1 items-center gap-x-16 gap-y-9 pt-6 pb-section sm:pt-12 lg:grid-cols-2">
        <div>
          <PageHeading eyebrow="About us" title={about.headline} large>
            <Prose text={about.intro} />
          </PageHeading>
          <Link to="/contact" className="button mt-7">
            Contact Us
          </Link>
        </div>
        {about.picture ? (
          <Picture
            media={about.picture}
            alt=""
            sizes="(min-width: 1024px) 576px, 100vw"
            priority
            className={PICTURE}
          />
        ) : (
          <img src={aboutPicture} alt="" width={1200} height={900} fetchPriority="high" className={PICTURE} />
        )}
      </section>

      <Founder {...founder} />
      {services.services.length + services.specialties.length > 0 && <Services {...services} />}

      <div className="bg-sand py-section">
        <div className="page grid grid-cols-1 gap-x-16 gap-y-10 md:grid-cols-2">
          {aims.map(([title, text, Icon]) => (
            <section key={title}>
              <h2 className="eyebrow flex items-center gap-3 text-sm">
                <Icon className="size-7" /> {title}
              </h2>
              <Prose text={text} className="mt-4 text-xl font-medium sm:text-2xl" />
            </section>
          ))}
          <div className="col-span-full flex flex-wrap items-center justify-between gap-4 border-t border-edge/40 pt-8">
            <p className="subtitle">See what is for sale and for rent today.</p>
            <Link to="/properties" className="button">
              Find Property <ArrowRight className="size-4" />
            </Link>
          </div>
        </div>
      </div>
    </>
  );
}
