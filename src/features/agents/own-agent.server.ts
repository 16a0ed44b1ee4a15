import type { Context } from '../../platform/context.ts';

/** The public face of an account. It starts without contact details: a login's email is private. */
export async function createOwnAgent(tx: Context, userId: number, name: string): Promise<number> {
  const { id } = await tx.db
    .insertInto('agents')
    .values({
      user_id: userId,
      created_by: userId,
      name,
      title: 'Property consultant',
      created_at: tx.now().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
