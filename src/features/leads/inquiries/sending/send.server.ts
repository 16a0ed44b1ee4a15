import { VISITOR, type Actor } from '../../../../domain/actor.ts';
import { HOUR } from '../../../../lib/dates.ts';
import { invalid } from '../../../../lib/errors.ts';
import type { Input } from '../../../../lib/fields.ts';
import { fellIntoTrap } from '../../../../lib/spam.ts';
import { lock, type Context } from '../../../../platform/context.ts';
import { createOnce } from '../../../../platform/idempotency.ts';
import { spend, throttle } from '../../../../platform/throttle.ts';
import { findListings } from '../../../listings/store/find.server.ts';
import { findRealtor } from '../../../realtors/find.server.ts';
import { listingLabel, type SentInquiry } from '../inquiry.ts';
import { notifyStaff, reachAgent, type LeadNotice } from '../notify.server.ts';
import { attributeLead, realtorForSender } from '../referral/attribute.server.ts';
import { readInquiry } from '../schema.server.ts';
import type { Source } from '../stages.ts';
import { findTwin, hearAgain } from './repeat.server.ts';
import { hashesOf, screen } from './screening.server.ts';

// Thousands of phones can share a network's address, so it never marks a lead as spam.
/** Past this, a network's leads reach staff in a digest. */
const MAILED_AN_HOUR = 60;
/** Only so that a program cannot fill the disk. The sender is told. */
const KEPT_AN_HOUR = 3000;

interface Sending {
  /** The sender's network address. */
  client: string;
  idempotencyKey?: string;
  /** For a page, whose listing may be withdrawn while the visitor types. */
  keepIfListingGone?: boolean;
  source?: Source;
  /** The site's own words, with which the message starts. Many honest senders have the same ones. */
  opening?: string;
  /** Runs in the same transaction, before staff are mailed. It runs for spam too, but not for a repeat. */
  alsoStore?: (tx: Context, inquiryId: number) => Promise<LeadNotice | undefined> | Promise<void>;
}

/** Stores an inquiry and queues its mail. The answer never says whether it was taken for spam. */
export async function sendInquiry(
  ctx: Context,
  actor: Actor,
  input: Input,
  { client, idempotencyKey: key, keepIfListingGone, source = 'site', opening = '', alsoStore }: Sending,
): Promise<SentInquiry> {
  const { draft, numbers, realtorCode, tags } = readInquiry(
    input,
    source === 'request' || source === 'owner',
  );
  const { property_id, ...written } = draft;
  await throttle(ctx, { key: ['inquiries by client', client], limit: KEPT_AN_HOUR, window: HOUR });

  const id = await createOnce(
    ctx,
    {
      key,
      scope: ['inquiry', 'id' in actor ? actor.id : undefined, draft, ...(realtorCode ? [realtorCode] : [])],
    },
    async (tx) => {
      const [listing] = await findListings(tx, VISITOR, property_id ? [property_id] : []);
      if (property_id && !listing && !keepIfListingGone) throw invalid({ property_id: 'Property not found' });
      const goneLabel = property_id === null ? null : `Property ${property_id}`;
      const listing_label = listing ? listingLabel(listing) : goneLabel;

      const hashes = hashesOf(draft);
      await lock(tx, `inquiry ${hashes.message_hash}`);
      const twin = key ? undefined : await findTwin(tx, draft, listing_label);
      if (twin) {
        await hearAgain(tx, twin);
        return twin;
      }

      const spam_reason = fellIntoTrap(input)
        ? 'A field that people cannot see was filled in'
        : await screen(tx, draft, draft.message.length - opening.length);
      const agentId = listing?.agent_id ?? null;
      const row = await tx.db
        .insertInto('inquiries')
        .values({
          ...written,
          ...numbers,
          ...hashes,
          ...tags,
          listing_id: listing?.id ?? null,
          listing_label,
          agent_id: (await reachAgent(tx, agentId)) ? agentId : null,
          spam_reason,
          source,
          created_at: tx.now().toISOString(),
        })
        .returningAll()
        .executeTakeFirstOrThrow();
      const sender = actor.kind === 'realtor' ? await findRealtor(tx, { id: actor.realtorId }) : undefined;
      await attributeLead(tx, row, realtorCode ?? sender?.code);
      const notice = await alsoStore?.(tx, row.id);
      const mailed = { key: ['inquiries mailed by client', client], limit: MAILED_AN_HOUR, window: HOUR };
      if (!spam_reason && !(await spend(tx, mailed))) await notifyStaff(tx, row.id, notice ?? {});
      return row.id;
    },
  );

  // A retry may come after an administrator has deleted the first.
  const stored = await ctx.db
    .selectFrom('inquiries')
    .select('created_at')
    .where('id', '=', id)
    .executeTakeFirst();
  const realtor_id = await realtorForSender(ctx, id);
  return { id, ...draft, realtor_id, created_at: stored?.created_at ?? ctx.now().toISOString() };
}
