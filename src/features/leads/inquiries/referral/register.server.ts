// A realtor registers a buyer by hand.
import { z } from 'zod';
import { requireRealtor, VISITOR, type Actor } from '../../../../domain/actor.ts';
import { parsePhone, phoneCountry } from '../../../../domain/phone.server.ts';
import { DAY } from '../../../../lib/dates.ts';
import { invalid, Refusal } from '../../../../lib/errors.ts';
import {
  emailAddress,
  line,
  optional,
  paragraphs,
  parseInput,
  recordId,
  required,
  yesOrNo,
  type Input,
} from '../../../../lib/fields.ts';
import { transact, type Context } from '../../../../platform/context.ts';
import { throttle } from '../../../../platform/throttle.ts';
import { findListings } from '../../../listings/store/find.server.ts';
import { getRealtorRow } from '../../../realtors/find.server.ts';
import { claimsOn, lockIntroductions, type Claim } from '../../../realtors/introductions.server.ts';
import type { RealtorRow } from '../../../realtors/tables.ts';
import { addOnce } from '../follow-up/trail.server.ts';
import { listingLabel } from '../inquiry.ts';
import { notifyStaff, reachAgent } from '../notify.server.ts';
import { recordEvent, type Lead } from '../pipeline.server.ts';
import { typedNumber } from '../schema.server.ts';
import { findTwin } from '../sending/repeat.server.ts';
import { hashesOf } from '../sending/screening.server.ts';
import { ownDetail, settle } from './attribute.server.ts';

/** Refused buyers count too, since each answer says whether the firm knows a number. */
const REGISTERED_A_DAY = 50;
const MUST_AGREE = 'Ask the buyer first, and tick this once they agree';

const buyerInput = z.object({
  name: required(line('name', 200), 'name is required'),
  phone: required(typedNumber('phone'), 'phone is required'),
  phone_country: optional(phoneCountry),
  email: optional(emailAddress),
  property_id: optional(recordId),
  note: optional(paragraphs('note', 2000)),
  agreed: required(yesOrNo, MUST_AGREE).refine(Boolean, MUST_AGREE),
});

type Buyer = Pick<
  Lead,
  'name' | 'phone' | 'phone_typed' | 'phone_country' | 'whatsapp' | 'email' | 'message'
>;

function readBuyer(realtor: RealtorRow, input: Input): { buyer: Buyer; propertyId: number | null } {
  const {
    name,
    phone: phone_typed,
    email = null,
    note,
    property_id = null,
    ...typed
  } = parseInput(buyerInput, input);
  const phone_country = typed.phone_country ?? 'NG';
  const phone = parsePhone(phone_typed, phone_country);
  if (!phone.ok) throw invalid({ phone: phone.reason });
  const buyer = {
    name,
    phone: phone.value,
    phone_typed,
    phone_country,
    whatsapp: null,
    email,
    message: note ?? '',
  };
  const own = ownDetail(realtor, buyer);
  if (own) throw invalid({ [own]: `This is your own ${own}; give the buyer’s` });
  return { buyer, propertyId: property_id };
}

async function storeLead(
  tx: Context,
  realtor: RealtorRow,
  buyer: Buyer,
  propertyId: number | null,
): Promise<void> {
  const [listing] = await findListings(tx, VISITOR, propertyId ? [propertyId] : []);
  if (propertyId && !listing)
    throw invalid({ property_id: 'This estate is no longer listed; choose another, or none' });
  const listing_label = listing ? listingLabel(listing) : null;
  if (await findTwin(tx, { ...buyer, user_type: null, property_id: propertyId }, listing_label)) {
    // A twin that staff have put in Spam keeps nobody, and the caller says so.
    return;
  }
  const agentId = listing?.agent_id ?? null;
  const lead = await tx.db
    .insertInto('inquiries')
    .values({
      ...buyer,
      ...hashesOf(buyer),
      listing_id: listing?.id,
      listing_label,
      agent_id: (await reachAgent(tx, agentId)) ? agentId : null,
      source: 'realtor',
      created_at: tx.now().toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordEvent(
    tx,
    lead.id,
    realtor.name,
    'Registered this buyer, and said that they agreed to be contacted',
  );
  await settle(tx, lead, realtor);
  await notifyStaff(tx, lead.id, {
    subject: `${realtor.name} registered a buyer: ${lead.name}`,
    lines: [`Realtor ${realtor.name} says that this buyer agreed to be contacted.`, ''],
  });
}

/** Gives the time until which they keep the buyer. Registering one of their own again does not lengthen it. */
export async function registerBuyer(ctx: Context, actor: Actor, input: Input): Promise<string> {
  const realtor = await getRealtorRow(ctx, requireRealtor(actor).realtorId);
  const { buyer, propertyId } = readBuyer(realtor, input);
  await throttle(ctx, { key: ['buyers by realtor', realtor.id], limit: REGISTERED_A_DAY, window: DAY });

  const keeper = await transact(ctx, async (tx): Promise<Claim | undefined> => {
    await lockIntroductions(tx);
    const rival = (await claimsOn(tx, buyer)).find(({ realtor_id }) => realtor_id !== realtor.id);
    if (rival) {
      // For the administrator who is asked to settle it.
      const text = 'Tried to register this buyer, and was told that someone else keeps them';
      await addOnce(tx, rival.inquiry_id, { kind: 'event', author: realtor.name, text });
      return rival;
    }
    await storeLead(tx, realtor, buyer, propertyId);
    return (await claimsOn(tx, buyer))[0];
  });
  if (keeper?.realtor_id === realtor.id) return keeper.kept_until;
  throw new Refusal(
    'conflict',
    keeper
      ? 'Someone else brought this buyer first, or they came to us themselves, so they were not registered. If you think that is wrong, ask the office.'
      : 'This buyer was just sent, and the office has set them aside. Ask the office why.',
  );
}
