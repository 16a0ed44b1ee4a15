import { z } from 'zod';
import { requireStaff, type Actor } from '../../../../domain/actor.ts';
import { parsePhone, phoneCountry } from '../../../../domain/phone.server.ts';
import { HOUR, isoAfter } from '../../../../lib/dates.ts';
import { invalid } from '../../../../lib/errors.ts';
import {
  choice,
  emailAddress,
  line,
  optional,
  paragraphs,
  parseInput,
  recordId,
  required,
  type Input,
} from '../../../../lib/fields.ts';
import { lock, transact, type Context } from '../../../../platform/context.ts';
import { authorName } from '../../../accounts/profile/author-name.server.ts';
import { findByReference } from '../../../listings/store/find.server.ts';
import { assign } from '../follow-up/assign.server.ts';
import { listingLabel } from '../inquiry.ts';
import { recordEvent } from '../pipeline.server.ts';
import { attributeLead } from '../referral/attribute.server.ts';
import { typedNumber } from '../schema.server.ts';
import { ENTERED_SOURCES } from '../stages.ts';
import { hashesOf } from './screening.server.ts';

const entryInput = z.object({
  name: required(line('name', 200), 'name is required'),
  phone: required(typedNumber('phone'), 'phone is required'),
  phone_country: optional(phoneCountry),
  email: optional(emailAddress),
  source: optional(choice(ENTERED_SOURCES)),
  reference: optional(line('reference', 100)),
  message: optional(paragraphs('message', 10_000)),
  agent_id: optional(recordId),
});

/** A lead that staff have already spoken to. It is their own unless `agent_id` says otherwise. */
export function enterLead(
  ctx: Context,
  actor: Actor,
  input: Input,
): Promise<{ id: number; agent_id: number | null }> {
  const staff = requireStaff(actor);
  const {
    name,
    phone: phone_typed,
    reference,
    source,
    agent_id = staff.agentId,
    ...typed
  } = parseInput(entryInput, input);
  const phone_country = typed.phone_country ?? 'NG';
  const phone = parsePhone(phone_typed, phone_country);
  if (!phone.ok) throw invalid({ phone: phone.reason });
  const written = {
    name,
    phone: phone.value,
    email: typed.email ?? null,
    whatsapp: null,
    message: typed.message ?? '',
  };
  const hashes = hashesOf(written);
  return transact(ctx, async (tx) => {
    const listing = reference ? await findByReference(tx, staff, reference) : undefined;
    if (reference && !listing) throw invalid({ reference: 'No property has this reference' });
    const listing_label = listing ? listingLabel(listing) : null;

    await lock(tx, `inquiry ${hashes.message_hash}`);
    const twin = await tx.db
      .selectFrom('inquiries')
      .select(['id', 'agent_id'])
      .where((eb) => eb.and({ ...hashes, listing_label, agent_id }))
      .where('created_at', '>', isoAfter(tx.now(), -HOUR))
      .executeTakeFirst();
    if (twin) return twin;

    const now = tx.now().toISOString();
    const lead = await tx.db
      .insertInto('inquiries')
      .values({
        ...written,
        ...hashes,
        phone_typed,
        phone_country,
        listing_id: listing?.id,
        listing_label,
        source: source ?? 'phone',
        stage: 'contacted',
        first_reply_at: now,
        mailed_at: now,
        created_at: now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    const author = await authorName(tx, staff.id);
    await tx.db.insertInto('inquiry_reads').values({ inquiry_id: lead.id, user_id: staff.id }).execute();
    await recordEvent(tx, lead.id, author, 'Added this lead');
    await attributeLead(tx, lead);
    await assign(tx, staff, author, lead, agent_id);
    return { id: lead.id, agent_id };
  });
}
