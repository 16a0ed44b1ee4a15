import type { Context } from '../../platform/context.ts';
import { findMedia } from '../media/media.server.ts';
import { stillUrl } from '../media/media.ts';

export interface AgentContact {
  id: number;
  name: string;
  title: string;
  email: string;
  phone: string;
  photo: string | null;
}

/** How to reach a current agent. A retired one has no contact. */
export async function findAgentContact(ctx: Context, id: number): Promise<AgentContact | null> {
  const row = await ctx.db
    .selectFrom('agents')
    .select(['id', 'name', 'title', 'email', 'phone', 'photo_id'])
    .where('id', '=', id)
    .where('retired_at', 'is', null)
    .executeTakeFirst();
  if (!row) return null;
  const { photo_id, ...agent } = row;
  const [photo] = (await findMedia(ctx, [photo_id])).values();
  return { ...agent, photo: (photo && stillUrl(photo, 320)) ?? null };
}

export interface AgentChoice {
  id: number;
  name: string;
}

/** Current agents by name. Sorted here, as the two databases order text differently. */
export async function agentChoices(ctx: Context): Promise<AgentChoice[]> {
  const rows = await ctx.db
    .selectFrom('agents')
    .select(['id', 'name'])
    .where('retired_at', 'is', null)
    .execute();
  return rows.sort((a, b) => a.name.localeCompare(b.name, 'en') || a.id - b.id);
}
