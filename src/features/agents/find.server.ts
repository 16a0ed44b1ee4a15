import type { Selectable } from 'kysely';
import { isStaff, type Actor } from '../../domain/actor.ts';
import { socialLinks } from '../../domain/social-schema.ts';
import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { findMedia } from '../media/media.server.ts';
import { stillUrl } from '../media/media.ts';
import { mayBringBack, mayEditAgent, type Agent } from './agent.ts';
import { byName } from './agents.server.ts';
import type { AgentsTable } from './tables.ts';

export type AgentRow = Selectable<AgentsTable>;

async function toAgents(ctx: Context, actor: Actor, rows: AgentRow[]): Promise<Agent[]> {
  const photos = await findMedia(
    ctx,
    rows.map(({ photo_id }) => photo_id),
  );
  return rows.map((row) => {
    const { id, name, title, email, phone, bio } = row;
    const photo = photos.get(row.photo_id ?? '');
    return {
      ...{ id, name, title, email, phone, bio },
      social_links: socialLinks(row.social_links),
      photo: (photo && stillUrl(photo, 320)) ?? null,
      phone_confirmed: row.phone_confirmed_at !== null,
      is_sample: row.is_sample === 1,
      retired: row.retired_at !== null,
      has_login: isStaff(actor) ? row.user_id !== null : null,
      editable: mayEditAgent(actor, row),
      may_bring_back: row.retired_at !== null && mayEditAgent(actor, row) && mayBringBack(actor, row),
    };
  });
}

/** `id` may be any text from an address. Only staff find a retired agent. */
export async function getAgentRow(ctx: Context, actor: Actor, id: unknown): Promise<AgentRow> {
  const row = await ctx.db.selectFrom('agents').selectAll().where('id', '=', readId(id)).executeTakeFirst();
  if (!row || (row.retired_at !== null && !isStaff(actor))) throw new Refusal('not_found', 'Agent not found');
  return row;
}

export async function getAgent(ctx: Context, actor: Actor, id: unknown): Promise<Agent> {
  const [agent] = await toAgents(ctx, actor, [await getAgentRow(ctx, actor, id)]);
  if (!agent) throw new Error('An agent was lost while being read');
  return agent;
}

interface ListOptions extends Paging {
  /** Ignored for a visitor. */
  withRetired?: boolean;
}

/** By name, with samples after real agents, and the retired last. */
export async function listAgents(
  ctx: Context,
  actor: Actor,
  { page, perPage, withRetired }: ListOptions,
): Promise<{ agents: Agent[]; total: number }> {
  const all = await ctx.db
    .selectFrom('agents')
    .select(['id', 'name', 'is_sample', 'retired_at'])
    .$if(!(isStaff(actor) && withRetired), (qb) => qb.where('retired_at', 'is', null))
    .execute();
  const rank = (row: (typeof all)[number]): number => (row.retired_at === null ? row.is_sample : 2);
  const ids = all
    .sort((a, b) => rank(a) - rank(b) || byName(a, b))
    .slice((page - 1) * perPage, page * perPage)
    .map(({ id }) => id);
  const rows =
    ids.length > 0 ? await ctx.db.selectFrom('agents').selectAll().where('id', 'in', ids).execute() : [];
  rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return { agents: await toAgents(ctx, actor, rows), total: all.length };
}
