// Tells staff that a buyer says they have paid.
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate } from '../../../lib/dates.ts';
import type { Context } from '../../../platform/context.ts';
import { queueMail, type Mail } from '../../../platform/mail/mail.ts';
import { activeAdministrators } from '../../accounts/administrators.server.ts';
import { reachableAgents } from '../../leads/inquiries/notify.server.ts';
import type { SaleWork } from '../access.server.ts';
import { buyerWithId } from '../buyers.server.ts';
import { salePath } from '../paths.ts';
import { paymentWithId } from '../payments/record.server.ts';

export interface ClaimMail extends Mail {
  claimId?: number;
}

/** The sale's agent, and all who confirm payments. Each is mailed once, at the address of their other mail. */
async function readersFor(ctx: Context, agentId: number | null): Promise<string[]> {
  const admins = await activeAdministrators(ctx);
  const confirmers = await ctx.db.selectFrom('confirmers').select('user_id').execute();
  const agents = (await reachableAgents(ctx)).filter(
    ({ id, userId }) =>
      (id === agentId || confirmers.some(({ user_id }) => user_id === userId)) &&
      !admins.some((admin) => admin.id === userId),
  );
  return [...new Set([...agents, ...admins].map(({ email }) => email))];
}

export async function announceClaim({ tx, sale }: SaleWork, claimId: number): Promise<void> {
  const { amount_kobo, paid_on, bank_reference } = await paymentWithId(tx, claimId);
  const name = (await buyerWithId(tx, sale.buyer_id))?.name;
  const amount = formatKobo(amount_kobo);
  const subject = `${sale.is_sample ? 'Sample: ' : ''}Payment to confirm: ${amount} from ${name}`;
  const text = [
    `${name} says that they paid ${amount} on ${formatDate(paid_on)}, for sale ${sale.reference} (${sale.estate_name}).`,
    'It counts for nothing until it is confirmed. A proof can be forged, so look for the money in the bank first.',
    `The sale and the proof: ${tx.config.publicUrl}${salePath(sale.id)}`,
    // The buyer's own words come last, so that they cannot pass for the site's.
    ...(bank_reference ? [`The bank reference that they gave: ${bank_reference}`] : []),
  ].join('\n\n');
  for (const to of await readersFor(tx, sale.agent_id)) {
    const mail: ClaimMail = { to, subject, text, claimId };
    await queueMail(tx, mail);
  }
}

/** After its wait in the outbox, the claim must still be open, and still its reader's business. */
export async function isClaimMailTrue(ctx: Context, claimId: number, to: string): Promise<boolean> {
  const open = await ctx.db
    .selectFrom('payments')
    .innerJoin('sales', 'sales.id', 'sale_id')
    .select('agent_id')
    .where('payments.id', '=', claimId)
    .where('state', '=', 'claimed')
    .executeTakeFirst();
  return open !== undefined && (await readersFor(ctx, open.agent_id)).includes(to);
}
