import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { dayNumber, dayText, startOfDay } from './days.ts';
import type { Counts } from './events.ts';
import type { Week } from './overview.ts';
import { isWholeSite, leadIn, listingIn, type Scope } from './scope.server.ts';

/** The last `length` weeks up to `today`, oldest first. */
export async function readWeeks(ctx: Context, scope: Scope, today: number, length: number): Promise<Week[]> {
  const first = today + 1 - 7 * length;
  const weeks = Array.from({ length }, (_, index) => ({
    from: dayText(first + 7 * index),
    to: dayText(first + 7 * index + 6),
    ...{ views: 0, whatsapp: 0, calls: 0, leads: 0 },
  }));
  const weekOf = (time: string): Week | undefined =>
    weeks[Math.floor((dayNumber(Date.parse(time)) - first) / 7)];

  const days = await sql<Counts & { day: string }>`
    select day, sum(views) as views, sum(whatsapp) as whatsapp, sum(calls) as calls
    from ${sql.id(isWholeSite(scope) ? 'site_counts' : 'listing_counts')}
    where day >= ${dayText(first)} and ${listingIn(scope, 'listing_id')} group by day`.execute(ctx.db);
  for (const counts of days.rows) {
    const week = weekOf(counts.day);
    if (week) for (const name of ['views', 'whatsapp', 'calls'] as const) week[name] += counts[name];
  }

  const leads = await ctx.db
    .selectFrom('inquiries')
    .select('created_at')
    .where(leadIn(scope))
    .where('created_at', '>=', startOfDay(first))
    .execute();
  for (const { created_at } of leads) {
    const week = weekOf(created_at);
    if (week) week.leads += 1;
  }
  return weeks;
}
