// A realtor's leads and sales, gathered by buyer.
import { sql, type RawBuilder } from 'kysely';
import { requireRealtor, type Actor } from '../../../domain/actor.ts';
import type { Context } from '../../../platform/context.ts';
import { describeBuyers, type Records } from './describe.server.ts';
import type { BuyerProgress } from './progress.ts';

export const BUYERS_A_PAGE = 20;
/** Of one buyer's leads, and of their sales. */
const NEWEST_SHOWN = 10;

/** Records with the same number are one buyer's, and so are those with no number and the same email. */
const LEAD_KEY = sql`case when inquiries.phone like '+%' then inquiries.phone
  when inquiries.whatsapp like '+%' then inquiries.whatsapp else inquiries.email end`;

function recordsOf(realtorId: number): RawBuilder<unknown> {
  return sql`
    select 'leads' as kind, id, created_at, ${LEAD_KEY} as buyer
    from inquiries where realtor_id = ${realtorId} and spam_reason is null
    union all
    select 'sales', sales.id, sales.created_at,
      coalesce(${LEAD_KEY}, buyers.phone, buyers.email, cast(buyers.id as text))
    from sales join buyers on buyers.id = sales.buyer_id
    left join inquiries on inquiries.id = sales.inquiry_id
    where sales.realtor_id = ${realtorId}`;
}

/** The buyer with the newest lead or sale comes first. */
export async function listOwnBuyers(
  ctx: Context,
  actor: Actor,
  page: number,
  perPage = BUYERS_A_PAGE,
): Promise<{ buyers: BuyerProgress[]; total: number }> {
  const { realtorId } = requireRealtor(actor);
  const records = sql`(${recordsOf(realtorId)}) as records`;
  const counted = await sql<{ total: number }>`select count(distinct buyer) as total from ${records}`.execute(
    ctx.db,
  );
  const total = counted.rows[0]?.total ?? 0;
  const shown = await sql<{ buyer: string }>`
    select buyer from ${records} group by buyer order by max(created_at) desc, buyer
    limit ${perPage} offset ${(page - 1) * perPage}`.execute(ctx.db);
  const byBuyer = new Map(
    shown.rows.map(({ buyer }): [string, Records] => [buyer, { leads: [], sales: [] }]),
  );
  if (byBuyer.size === 0) return { buyers: [], total };

  const found = await sql<{ kind: keyof Records; id: number; buyer: string }>`
    select kind, id, buyer from ${records} where buyer in (${sql.join([...byBuyer.keys()])})
    order by id desc`.execute(ctx.db);
  for (const { kind, id, buyer } of found.rows) {
    const ids = byBuyer.get(buyer)?.[kind];
    if (ids && ids.length < NEWEST_SHOWN) ids.push(id);
  }
  return { buyers: await describeBuyers(ctx, realtorId, [...byBuyer.values()]), total };
}
