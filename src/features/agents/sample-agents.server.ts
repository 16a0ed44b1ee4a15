import type { Context } from '../../platform/context.ts';

export interface SampleAgent {
  name: string;
  title: string;
  email: string;
  bio: string;
}

/** Adds the agents unless the sample ones are already there. Returns their ids. */
export async function ensureSampleAgents(tx: Context, agents: readonly SampleAgent[]): Promise<number[]> {
  let rows = await tx.db.selectFrom('agents').select('id').where('is_sample', '=', 1).orderBy('id').execute();
  if (rows.length === 0) {
    const created_at = tx.now().toISOString();
    const values = agents.map((agent) => ({ ...agent, is_sample: 1 as const, created_at }));
    rows = await tx.db.insertInto('agents').values(values).returning('id').execute();
  }
  return rows.map(({ id }) => id);
}

/** One that a real listing names is kept, so that the listing is left as it is. */
export async function deleteSampleAgents(tx: Context): Promise<void> {
  await tx.db
    .deleteFrom('agents')
    .where('is_sample', '=', 1)
    .where((eb) =>
      eb.not(
        eb.exists(eb.selectFrom('listings').select('listings.id').whereRef('agent_id', '=', 'agents.id')),
      ),
    )
    .execute();
}
