import { randomUUID } from 'node:crypto';
import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import type { Input } from '../../lib/fields.ts';
import { isUpload } from '../../lib/upload.ts';
import { lock, transact, type Context } from '../../platform/context.ts';
import { mergeEdits } from '../../platform/edits/merge-edits.ts';
import { agentChoices } from '../agents/agents.server.ts';
import { getSection, loadSections } from '../content/content.server.ts';
import { datingChangedRates } from '../content/rates/guide-rates.server.ts';
import { SECTION_NAMES, SECTIONS, type SectionName } from '../content/sections/sections.server.ts';
import { controlsOf, type Section, type Settings } from '../content/sections/settings.server.ts';
import { repriceAfter } from '../listings/store/dollar-rate.server.ts';
import { keepUploads } from '../media/media.server.ts';
import type { Media } from '../media/media.ts';
import { mergeSection } from './merge-section.server.ts';
import { readSection } from './read-section.server.ts';
import { versionPart } from './section-parts.ts';
import type { SectionDraft, SectionStatus } from './views.ts';

function knownName(given: string): SectionName {
  const name = SECTION_NAMES.find((known) => known === given);
  if (!name) throw new Refusal('not_found', 'The site has no such section');
  return name;
}

function namesAgents(settings: Settings): boolean {
  return Object.values(settings).some(
    ({ control, entry }) => control.kind === 'agent' || (entry && namesAgents(entry)),
  );
}

/** Saving a section accepts its wording, changed or not. */
export async function listSections(ctx: Context, actor: Actor): Promise<SectionStatus[]> {
  requireAdmin(actor);
  const stored = await loadSections(ctx, SECTION_NAMES);
  return SECTION_NAMES.map((name) => {
    const section: Section = SECTIONS[name];
    const { values, version } = stored[name];
    const todo = section.unfinished?.(values) || (section.page && !version ? 'Still the default' : null);
    return { name, title: section.title, summary: section.summary, group: section.group, todo };
  });
}

export async function openSection(ctx: Context, actor: Actor, given: string): Promise<SectionDraft> {
  requireAdmin(actor);
  const name = knownName(given);
  const { title, summary, page, settings }: Section = SECTIONS[name];
  const stored = (await loadSections(ctx, [name]))[name];
  const agents = namesAgents(settings) ? await agentChoices(ctx) : [];
  return { name, title, summary, page, controls: controlsOf(settings), ...stored, agents };
}

/** A retired agent keeps the reviews they had, but gets no new ones. */
async function linkableAgents(ctx: Context): Promise<Set<unknown>> {
  const { entries } = await getSection(ctx, 'testimonials');
  return new Set([
    ...(await agentChoices(ctx)).map(({ id }) => id),
    ...entries.map(({ agent_id }) => agent_id),
  ]);
}

/** The pictures that change: to another, or to null for the default. */
async function receivePictures(
  ctx: Context,
  settings: Settings,
  input: Input,
): Promise<Record<string, Media | null>> {
  const changes: Record<string, Media | null> = {};
  for (const [field, { control }] of Object.entries(settings)) {
    if (control.kind !== 'picture') continue;
    const file = input[field];
    if (file && !isUpload(file)) throw invalid({ [field]: `${control.label} must be one file` });
    const [media] = isUpload(file) ? await keepUploads(ctx, [file], { field, photosOnly: true }) : [];
    if (media || input[`${field}_reset`] === 'on') changes[field] = media ?? null;
  }
  return changes;
}

function changeSection(
  ctx: Context,
  name: SectionName,
  change: (tx: Context) => Promise<void>,
): Promise<void> {
  return (name === 'dollar' ? repriceAfter : transact)(ctx, async (tx) => {
    await lock(tx, `site:${name}`);
    await (name === 'dollar' ? datingChangedRates(tx, () => change(tx)) : change(tx));
  });
}

/** Replaces the section, or merges a form that says what it showed. With a `version`, it is refused if saved since. */
export async function saveSection(ctx: Context, actor: Actor, given: string, input: Input): Promise<void> {
  requireAdmin(actor);
  const name = knownName(given);
  const { settings }: Section = SECTIONS[name];
  const sent = readSection(settings, input, namesAgents(settings) ? await linkableAgents(ctx) : new Set());
  const pictures = await receivePictures(ctx, settings, input);

  await changeSection(ctx, name, async (tx) => {
    const saved = await openSection(tx, actor, name);
    if (input.version !== undefined && input.version !== saved.version) {
      throw new Refusal(
        'conflict',
        'This section was changed after you opened it. Copy what you typed, then reload the page to see the change.',
      );
    }
    const merged = Object.entries(mergeSection(saved, input, { ...sent, ...pictures }));
    const values = Object.fromEntries(merged.filter(([field]) => !(field in pictures)));
    const row = { content: JSON.stringify(values), version: randomUUID() };
    await tx.db
      .insertInto('site_sections')
      .values({ name, ...row })
      .onConflict((conflict) => conflict.column('name').doUpdateSet(row))
      .execute();
    for (const [field] of merged.filter(([field]) => field in pictures)) {
      const media_id = pictures[field]?.id;
      await tx.db
        .deleteFrom('site_pictures')
        .where('section', '=', name)
        .where('field', '=', field)
        .execute();
      if (media_id)
        await tx.db.insertInto('site_pictures').values({ section: name, field, media_id }).execute();
    }
  });
}

/** Puts back every default of the section, pictures included. False if the form chose to keep a newer save instead. */
export async function resetSection(
  ctx: Context,
  actor: Actor,
  given: string,
  { edit }: Input = {},
): Promise<boolean> {
  requireAdmin(actor);
  const name = knownName(given);
  let isReset = false;
  await changeSection(ctx, name, async (tx) => {
    const { version } = (await loadSections(tx, [name]))[name];
    // Whatever the page showed, restoring is a change, so a newer save is always asked about.
    const defaults = versionPart('defaults', 'The defaults');
    if (version && !mergeEdits({ edit, version }, versionPart(version), defaults).version) return;
    await tx.db.deleteFrom('site_sections').where('name', '=', name).execute();
    isReset = true;
  });
  return isReset;
}
