import type { ReactElement, ReactNode } from 'react';
import { preload } from 'react-dom';
import { useIsLite } from '../../../ui/lite.ts';
import hero1280 from '../../../ui/pictures/hero-1280.webp';
import hero1920 from '../../../ui/pictures/hero-1920.webp';
import heroPhone from '../../../ui/pictures/hero-phone.webp';
import { Picture } from '../../media/display/picture.tsx';
import type { Media } from '../../media/media.ts';

const PHONES = '(max-width: 639px)';

interface HeroProps {
  headline: string;
  intro: string;
  picture: Media | null;
  children: ReactNode;
}

/** It reaches up under the top bar. */
export function Hero({ headline, intro, picture, children }: HeroProps): ReactElement {
  const isLite = useIsLite();
  // React asks early for a plain picture, but not for one with sources.
  if (!picture && !isLite) preload(heroPhone, { as: 'image', fetchPriority: 'high', media: PHONES });
  return (
    <section id="hero" className="on-dark relative -mt-bar bg-forest-deep pt-bar">
      {picture ? (
        <>
          <Picture
            media={picture}
            alt=""
            sizes="100vw"
            priority
            liteWidth={640}
            className="absolute inset-0 size-full object-cover max-sm:h-[34rem]"
          />
          {/* Any photo may be bright where the headline is. */}
          <div className="absolute inset-0 bg-forest-deep/45" />
        </>
      ) : isLite ? null : (
        <picture>
          <source media={PHONES} srcSet={heroPhone} />
          <img
            src={hero1280}
            srcSet={`${hero1280} 1280w, ${hero1920} 1920w`}
            sizes="100vw"
            alt=""
            fetchPriority="high"
            className="absolute inset-0 size-full object-cover max-sm:h-[34rem]"
          />
        </picture>
      )}
      <div className="hero-shade" />
      <div
        className={`page relative flex flex-col justify-between pt-5 pb-6 sm:gap-16 sm:pt-14 sm:pb-12 ${isLite && !picture ? 'gap-6' : 'gap-28 sm:min-h-[min(46rem,92svh)]'}`}
      >
        <div className="max-w-2xl min-w-0">
          <h1 className="text-[clamp(2rem,5vw,4rem)] leading-[1.08] font-extrabold tracking-tight text-balance">
            {headline}
          </h1>
          <p className="mt-3 max-w-lg text-white/90 sm:mt-5 sm:text-lg">{intro}</p>
        </div>
        {children}
      </div>
    </section>
  );
}
