import { SAMPLE_MAKER } from '../../../domain/actor.ts';
import type { Context } from '../../../platform/context.ts';
import { accountName } from './full-name.ts';

/** For a history or a trail, which keeps the name so that it outlives the account. */
export async function authorName(ctx: Context, userId: number): Promise<string> {
  if (userId === SAMPLE_MAKER.id) return 'Sample Agent';
  const user = await ctx.db
    .selectFrom('users')
    .leftJoin('realtors', 'realtors.user_id', 'users.id')
    .select(['first_name', 'last_name', 'users.email', 'realtors.name as realtorName'])
    .where('users.id', '=', userId)
    .executeTakeFirst();
  return user ? (user.realtorName ?? accountName(user)) : 'A former member of staff';
}
