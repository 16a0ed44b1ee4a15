// Changes to listings are numbered in rounds once they are committed, and each alert remembers its last.
import { lock, transact, type Context } from '../../platform/context.ts';

export async function currentRound(ctx: Context): Promise<number> {
  const row = await ctx.db
    .selectFrom('listing_changes')
    .select((eb) => eb.fn.max('round').as('round'))
    .executeTakeFirst();
  return row?.round ?? 0;
}

/** A change that commits after this falls into the next round, however early it began. */
export function closeRound(ctx: Context): Promise<number> {
  return transact(ctx, async (tx) => {
    await lock(tx, 'alert rounds');
    const round = (await currentRound(tx)) + 1;
    await tx.db.updateTable('listing_changes').set({ round }).where('round', 'is', null).execute();
    return currentRound(tx);
  });
}

/** The latest round stays, since the next is numbered from it. */
export async function forgetSeenRounds(ctx: Context): Promise<void> {
  const latest = await currentRound(ctx);
  const slowest = await ctx.db
    .selectFrom('alerts')
    .select((eb) => eb.fn.min<number | null>('seen_round').as('round'))
    .where('ended_at', 'is', null)
    .executeTakeFirst();
  await ctx.db
    .deleteFrom('listing_changes')
    .where('round', '<=', Math.min(slowest?.round ?? latest, latest - 1))
    .execute();
}
