import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';

/**
 * Puts one account in another's place, as creator and as agent; a listing's other roles stay as they are.
 * Returns how many changed. The caller checks permission.
 */
export async function handOverListings(tx: Context, fromUser: number, toUser: number): Promise<number> {
  const [fromAgent, toAgent] = [fromUser, toUser].map(
    (id) => sql`(select id from agents where user_id = ${id})`,
  );
  const { numUpdatedRows } = await tx.db
    .updateTable('listings')
    .set({
      created_by: sql`case when created_by = ${fromUser} then ${toUser} else created_by end`,
      agent_id: sql`case when agent_id = ${fromAgent} then ${toAgent} else agent_id end`,
      // An edit form that is already open would otherwise put the old agent back.
      version: sql`version + 1`,
      updated_at: tx.now().toISOString(),
    })
    .where(sql<boolean>`created_by = ${fromUser} or agent_id = ${fromAgent}`)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
