import { hash } from 'node:crypto';
import { FOREST, PAPER } from '../../ui/styles/colours.ts';
import type { Brand } from '../content/brand.ts';
import { ICON_SIDES } from './app-icon.server.ts';

/** What a phone needs to put the site on its home screen. */
export function webManifest({ name, blurb, logo }: Brand): Record<string, unknown> {
  // An installed site gets a new icon only when the icon's address changes.
  const version = hash('sha256', logo?.url ?? '').slice(0, 8);
  return {
    id: '/',
    name,
    description: blurb,
    lang: 'en-NG',
    start_url: '/',
    // It keeps the browser's Back button and the address, by which a buyer knows the site.
    display: 'minimal-ui',
    theme_color: FOREST,
    background_color: PAPER,
    icons: ICON_SIDES.map((side) => ({
      src: `/app/icon-${side}.png?v=${version}`,
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
}
