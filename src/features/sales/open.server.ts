// Making a sale.
import { randomInt } from 'node:crypto';
import { requireStaff, type Actor, type Staff } from '../../domain/actor.ts';
import { formatKobo } from '../../domain/ledger/kobo.ts';
import { daysBetween, planName } from '../../domain/ledger/schedule.ts';
import { ON_THE_MARKET } from '../../domain/property-kinds.ts';
import { isoDay } from '../../lib/dates.ts';
import { decentCode } from '../../lib/decent-code.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { flag } from '../../platform/database/database.ts';
import { createOnce } from '../../platform/idempotency.ts';
import { newSecret } from '../../platform/secrets.ts';
import { authorName } from '../accounts/profile/author-name.server.ts';
import { changeEstate } from '../estates/change.server.ts';
import { claimForSale } from '../estates/claims.server.ts';
import { findEstate } from '../estates/find.server.ts';
import { updateLead } from '../leads/inquiries/follow-up/follow-up.server.ts';
import { getLead, lockLead, recordEvent, type Lead } from '../leads/inquiries/pipeline.server.ts';
import { dialable } from '../leads/inquiries/schema.server.ts';
import type { Listing } from '../listings/model/listing.ts';
import { findListings } from '../listings/store/find.server.ts';
import { deriveFacts, markHasSales } from '../listings/store/stock.server.ts';
import { visibleSales, type SaleWork } from './access.server.ts';
import { buyerWithId, inFullNumbers, insertBuyer, type NewBuyer } from './buyers.server.ts';
import { giveRealtor, keeperOf } from './commission/sale-realtor.server.ts';
import { getSale } from './find.server.ts';
import { post, recordStep } from './ledger/entries.server.ts';
import { costOf, offerPlots, offerWhole, toSoldPlot, type Offer } from './offer.server.ts';
import { soldPlotLabel, type Sale } from './sale.ts';
import { saleInput, type TypedSale } from './schema.server.ts';

/** A start further ahead than this is a slip in the year. */
const LATEST_START_DAYS = 3 * 365;

export function checkStart(ctx: Context, startsOn: string): void {
  if (daysBetween(isoDay(ctx.now()), startsOn) > LATEST_START_DAYS)
    throw invalid({ starts_on: 'must be within three years from today' });
}

/** A lead keeps a number that could not be read as it was typed. A buyer has only real ones. */
export function phoneOfLead(lead?: Lead): string | null {
  return dialable(lead?.phone ?? null) ?? dialable(lead?.whatsapp ?? null);
}

async function findBuyer(
  tx: Context,
  staff: Staff,
  { buyer, buyer_id }: TypedSale,
  lead?: Lead,
): Promise<NewBuyer & { id?: number }> {
  if (buyer_id) {
    if (Object.values(buyer ?? {}).some(Boolean))
      throw invalid({ buyer_id: 'Give an earlier buyer or a new one, not both' });
    const { sales } = await visibleSales(tx, staff);
    const isKnown = await sales.select('id').where('buyer_id', '=', buyer_id).limit(1).executeTakeFirst();
    const earlier = isKnown && (await buyerWithId(tx, buyer_id));
    if (!earlier) throw invalid({ buyer_id: 'None of your buyers has this id' });
    return earlier;
  }
  const { name, phone = phoneOfLead(lead), email = lead?.email ?? null } = buyer ?? {};
  const documentName = name ?? lead?.name;
  if (!documentName) throw invalid({ 'buyer[name]': 'A sale needs the buyer’s name' });
  return { ...buyer, name: documentName, phone, email };
}

/** Such as S-482-9135, which can be read over the phone or typed as a transfer's narration. */
async function newReference(tx: Context): Promise<string> {
  for (;;) {
    const reference = decentCode(() => `S-${randomInt(100, 1000)}-${randomInt(1000, 10_000)}`);
    if (!(await tx.db.selectFrom('sales').select('id').where('reference', '=', reference).executeTakeFirst()))
      return reference;
  }
}

interface NewSale {
  buyer: NewBuyer & { id?: number };
  offer: Offer;
  months: number;
  starts_on: string;
  /** The day of its entries in the ledger. Today by default. */
  day?: string;
  /** Why its price is what it is. */
  reason: string | null;
  lead?: Lead;
}

/** Call it inside `changeEstate`, and check permission first. */
export async function insertSale(
  tx: Context,
  staff: Staff,
  listing: Pick<Listing, 'id' | 'reference' | 'is_sample' | 'availability'>,
  { buyer, offer, months, starts_on, day, reason, lead }: NewSale,
): Promise<SaleWork> {
  const { terms, picks } = offer;
  const isWhole = picks.length === 0;
  const plan = { months, starts_on, deposit_percent: terms.deposit_percent };
  checkStart(tx, plan.starts_on);
  const cost = costOf(offer, plan.months);
  const plots = picks.map(toSoldPlot);

  const sale = await tx.db
    .insertInto('sales')
    .values({
      reference: await newReference(tx),
      listing_id: listing.id,
      buyer_id: buyer.id ?? (await insertBuyer(tx, buyer)),
      agent_id: lead?.agent_id ?? staff.agentId,
      inquiry_id: lead?.id,
      estate_name: offer.name,
      terms: JSON.stringify(terms),
      plots: JSON.stringify(plots),
      is_whole: flag(isWhole),
      is_sample: flag(listing.is_sample),
      token: newSecret(),
      created_at: tx.now().toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const on = { tx, sale, author: await authorName(tx, staff.id) };
  const fees = cost.plots.flatMap((plot, at) =>
    plot.fees.map(({ name, amount_kobo }) => ({
      kind: 'fee' as const,
      amount_kobo,
      day,
      label: plots.length > 1 ? `${name} (${at + 1} of ${plots.length})` : name,
    })),
  );
  await post(
    on,
    { kind: 'land', amount_kobo: cost.land_kobo, label: isWhole ? 'Price' : 'Land', day, plan, reason },
    ...fees,
  );
  const what = isWhole ? listing.reference : plots.map(soldPlotLabel).join('; ');
  await recordStep(
    on,
    `Sold ${what} for ${formatKobo(cost.total_kobo)}. Plan: ${planName(plan.months)}${reason ? `. ${reason}` : ''}`,
  );

  await markHasSales(tx, listing.id);
  if (!isWhole) await claimForSale(tx, sale.id, picks, 'sold');
  else if (ON_THE_MARKET.includes(listing.availability))
    await deriveFacts(tx, staff, listing.id, () => ({ availability: 'sold' }));
  return on;
}

async function writeSale(
  tx: Context,
  staff: Staff,
  listing: Listing,
  typed: TypedSale,
  lead?: Lead,
): Promise<number> {
  if (lead?.is_sample && !listing.is_sample)
    throw new Refusal('conflict', `${lead.name} is a sample, and cannot have a real sale`);
  const buyer = await findBuyer(tx, staff, typed, lead);
  const estate = await findEstate(tx, listing.id);
  const offer = estate
    ? await offerPlots(tx, staff, estate, typed, buyer)
    : await offerWhole(tx, listing, typed);
  const reason = typed.discount
    ? `Discount of ${formatKobo(typed.discount)}: ${typed.discount_reason}`
    : null;
  const plan = { months: typed.months ?? 0, starts_on: typed.starts_on ?? isoDay(tx.now()) };
  // First, or the property that this sale marks as sold would seem to have gone to someone else.
  if (lead) await updateLead(tx, staff, lead.id, { stage: 'won' });
  const on = await insertSale(tx, staff, listing, { buyer, offer, ...plan, reason, lead });
  const { sale, author } = on;
  await giveRealtor(on, staff, typed, await keeperOf(tx, buyer, lead));
  if (lead) await recordEvent(tx, lead.id, author, `Became sale ${sale.reference}`);
  return sale.id;
}

/** `discount: {amount, reason}` is read too. */
function withFlatDiscount({ discount, ...input }: Input): Input {
  if (typeof discount !== 'object' || discount === null || !('amount' in discount))
    return { ...input, discount };
  return {
    ...input,
    discount: discount.amount,
    ...('reason' in discount && { discount_reason: discount.reason }),
  };
}

function withFullNumbers({ buyer, ...input }: Input): Input {
  const isGroup = typeof buyer === 'object' && buyer !== null && !Array.isArray(buyer);
  return { ...input, buyer: isGroup ? inFullNumbers(buyer as Input, input, 'buyer') : buyer };
}

export function checkDiscount(staff: Staff, discount?: number | null): void {
  if (discount && staff.kind !== 'admin')
    throw new Refusal('forbidden', 'Only an administrator can give a discount');
}

/** Call it before the sale commits, so that a refusal undoes it. */
function checkAsShown(
  { total_kobo, deposit_percent }: Sale,
  { expected_total, expected_deposit_percent }: TypedSale,
): void {
  const refusal = (change: string): Refusal =>
    new Refusal('conflict', `${change}. No sale was made: check it with the buyer first`);
  if (expected_total && expected_total !== total_kobo)
    throw refusal(`The cost has changed from ${formatKobo(expected_total)} to ${formatKobo(total_kobo)}`);
  if (expected_deposit_percent != null && expected_deposit_percent !== deposit_percent)
    throw refusal(`The deposit has changed from ${expected_deposit_percent}% to ${deposit_percent}%`);
}

export async function openSale(ctx: Context, actor: Actor, input: Input, key?: string): Promise<Sale> {
  const staff = requireStaff(actor);
  const typed = parseInput(saleInput, withFullNumbers(withFlatDiscount(input)));
  checkDiscount(staff, typed.discount);
  if (typed.discount && !typed.discount_reason)
    throw invalid({ discount_reason: 'A discount needs a reason' });

  const id = await createOnce(ctx, { key, scope: ['sale', staff.id, typed] }, async (tx) => {
    if (typed.inquiry_id) await lockLead(tx, typed.inquiry_id);
    const lead = typed.inquiry_id ? await getLead(tx, staff, typed.inquiry_id) : undefined;
    const listingId = typed.property_id ?? lead?.listing_id;
    if (!listingId) throw invalid({ property_id: 'Choose a property' });
    return changeEstate(tx, staff, listingId, async () => {
      const [listing] = await findListings(tx, staff, [listingId]);
      if (!listing) throw invalid({ property_id: 'No property has this id' });
      const made = await writeSale(tx, staff, listing, typed, lead);
      checkAsShown(await getSale(tx, staff, made), typed);
      return made;
    });
  });
  return getSale(ctx, staff, id);
}
