import { about, founder, purpose, services } from './about.server.ts';
import { contact, identity, socialProfiles } from './company.server.ts';
import { dollar } from './dollar.server.ts';
import { faqs, privacy } from './help.server.ts';
import { hero, quotation, testimonials, values } from './home.server.ts';
import { inspections } from './inspections.server.ts';
import { letter } from './letter.server.ts';
import { map } from './map.server.ts';
import { photos } from './photos.server.ts';
import { referrals } from './referrals.server.ts';
import { reminders } from './reminders.server.ts';
import { reporting } from './reporting.server.ts';
import { retention } from './retention.server.ts';
import type { Values } from './settings.server.ts';
import { withholding } from './withholding.server.ts';

/** Everything an administrator edits, in the overview's order. A key is stored, and is its editor's address. */
export const SECTIONS = {
  identity,
  contact,
  social: socialProfiles,
  hero,
  values,
  quotation,
  testimonials,
  about,
  founder,
  services,
  purpose,
  faqs,
  privacy,
  inspections,
  photos,
  map,
  dollar,
  retention,
  letter,
  reminders,
  reporting,
  referrals,
  withholding,
};

export type SectionName = keyof typeof SECTIONS;
export type Content<Name extends SectionName> = Values<(typeof SECTIONS)[Name]['settings']>;

export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];
