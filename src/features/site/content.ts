import type { SocialLinks } from '../../lib/social.ts';

export interface Office {
  label: string;
  address: string;
}

export interface Testimonial {
  name: string;
  title: string;
  description: string;
  is_sample: boolean;
}

/** What the top bar, drawer and footer of every page show. */
export interface Brand {
  name: string;
  blurb: string;
  offices: Office[];
  /** In E.164, as is `whatsapp`. These three are empty until an administrator sets them. */
  phones: string[];
  whatsapp: string;
  email: string;
  social_links: SocialLinks;
}

export interface HomeContent {
  headline: string;
  intro: string;
  values: { title: string; text: string }[];
  quotation: { text: string; source: string };
  tagline: string;
  testimonials: Testimonial[];
}

export const BRAND: Brand = {
  name: 'Ulo',
  blurb:
    'A Nigerian property consultancy. We help you buy, rent and invest in houses, flats, land and shops.',
  offices: [
    { label: 'Headquarters', address: 'Asaba, Delta State' },
    { label: 'Branch', address: 'Benin City, Edo State' },
  ],
  phones: [],
  whatsapp: '',
  email: '',
  social_links: {
    facebook: 'https://www.facebook.com/',
    twitter: 'https://x.com/',
    instagram: 'https://www.instagram.com/',
    linkedin: '',
  },
};

export const HOME: HomeContent = {
  headline: 'Find a place to call home',
  intro:
    'Houses, flats, land and shops to buy or rent across Nigeria, with people who will walk you through it.',
  values: [
    { title: 'Faith', text: 'We treat our work as a trust, and each client as a neighbour.' },
    { title: 'Integrity', text: 'We keep our word, even when it costs us the sale.' },
    { title: 'Quality', text: 'We offer only what we would show to our own family.' },
    {
      title: 'Transparency',
      text: 'You hear the price, the fees and the state of the papers before you commit.',
    },
    { title: 'Empowerment', text: 'We explain each step, so that the decision is truly yours.' },
    { title: 'Legacy', text: 'We help you own something that your children will thank you for.' },
  ],
  quotation: {
    text: 'Through wisdom is an house builded; and by understanding it is established.',
    source: 'Proverbs 24:3',
  },
  tagline: 'Honest advice. Sound property. A home that lasts.',
  testimonials: [
    {
      name: 'A first-time buyer',
      title: 'Bought a bungalow',
      description:
        'They showed me the survey plan before I asked for it, and told me every fee on the first day. I always knew what came next.',
      is_sample: true,
    },
    {
      name: 'A tenant',
      title: 'Rented a flat',
      description:
        'The flat was just as it looked in the pictures. I inspected it on Saturday and had the keys the following week.',
      is_sample: true,
    },
  ],
};
