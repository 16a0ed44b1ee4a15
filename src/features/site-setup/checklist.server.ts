import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { plural } from '../../lib/text.ts';
import { lock, type Context } from '../../platform/context.ts';
import { canSendMail } from '../../platform/mail/settings.ts';
import { countUnusedSampleAgents } from '../agents/sample-agents.server.ts';
import { countSampleArticles } from '../articles/sample-articles.server.ts';
import { getSection } from '../content/content.server.ts';
import { isSample } from '../content/sections/home.server.ts';
import { SECTION_NAMES, SECTIONS } from '../content/sections/sections.server.ts';
import { countSampleLeads } from '../leads/inquiries/sample-leads.server.ts';
import { countSampleListings } from '../listings/store/sample-listings.server.ts';
import { listSections, saveSection } from './edit-section.server.ts';
import type { ChecklistState } from './views.ts';

/** Settings that no page shows are never steps, so they must not count as done. */
const STEPS = SECTION_NAMES.filter((name) => SECTIONS[name].page).length;

/** Sample agents go with their listings, and are named only when they are all that is left of those. */
async function samplesInWords(ctx: Context): Promise<string[]> {
  const listings = await countSampleListings(ctx);
  const agents = listings > 0 ? 0 : await countUnusedSampleAgents(ctx);
  const leads = await countSampleLeads(ctx);
  const articles = await countSampleArticles(ctx);
  const testimonials = (await getSection(ctx, 'testimonials')).entries.filter(isSample).length;
  return [
    listings > 0 ? plural(listings, 'sample property', 'sample properties') : [],
    agents > 0 ? plural(agents, 'sample agent') : [],
    leads > 0 ? plural(leads, 'sample lead') : [],
    articles > 0 ? plural(articles, 'sample article') : [],
    testimonials > 0 ? plural(testimonials, 'sample testimonial') : [],
  ].flat();
}

/** Null for anyone but an administrator. */
export async function getChecklist(ctx: Context, actor: Actor): Promise<ChecklistState | null> {
  if (actor.kind !== 'admin') return null;
  const sections = await listSections(ctx, actor);
  return {
    left: sections.filter(({ todo }) => todo),
    total: STEPS,
    samples: await samplesInWords(ctx),
    canSendMail: await canSendMail(ctx),
  };
}

export async function removeSampleTestimonials(tx: Context, actor: Actor): Promise<void> {
  requireAdmin(actor);
  await lock(tx, 'site:testimonials');
  const { entries } = await getSection(tx, 'testimonials');
  if (entries.some(isSample))
    await saveSection(tx, actor, 'testimonials', { entries: entries.filter((entry) => !isSample(entry)) });
}
