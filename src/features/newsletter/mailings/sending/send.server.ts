// Mailings leave from a lane and a connection of their own, and put nothing in the queue of other mail.
import { isDeepStrictEqual } from 'node:util';
import { isLocalSite } from '../../../../lib/local-site.ts';
import type { Context } from '../../../../platform/context.ts';
import type { JobKind } from '../../../../platform/jobs/jobs.ts';
import { isOtherMailWaiting, openBulkSender } from '../../../../platform/mail/bulk.ts';
import { newMessageId } from '../../../../platform/mail/mail.ts';
import { mailAccount } from '../../../../platform/mail/settings.ts';
import { unsubscribeUrl } from '../../subscription.ts';
import { withMailingsLocked } from '../drafts.server.ts';
import { agreedItems, compareItems, currentItems, letterOf } from '../letter/items.server.ts';
import type { Letter } from '../letter/letter.ts';
import { letterMail } from '../letter/mail.ts';
import type { MailingRow } from '../tables.ts';
import { hasRoom } from './allowance.server.ts';
import { nextRecipient } from './audience.server.ts';
import { mailingsUnderWay, stopItself } from './control.server.ts';
import { endTurn, isPaused, takeTurn } from './deliveries.server.ts';

/** The letter as it may leave now. If it is no longer what was agreed to, the mailing stops. */
async function trueLetter(ctx: Context, row: MailingRow): Promise<Letter | undefined> {
  const { unchanged, changes } = compareItems(agreedItems(row), await currentItems(ctx, row));
  let reason: string | undefined;
  if (changes.length > 0 && (!row.drops_changed || unchanged.length === 0))
    reason = 'A property or an article in it has changed, so what it says may no longer be true.';
  else if (!row.allows_local && isLocalSite(ctx.config.publicUrl))
    reason = 'The site’s address, PUBLIC_URL, is now a local one, so its links would not open.';
  if (!reason) return letterOf(ctx, row, unchanged);
  await withMailingsLocked(ctx, (tx) => stopItself(tx, row, reason));
  return undefined;
}

/** Looking first keeps a mailing that waits for days from taking SQLite's write lock each second. */
async function hasWorkNow(ctx: Context, row: MailingRow): Promise<boolean> {
  if (isPaused(ctx, row)) return false;
  const next = await nextRecipient(ctx, row);
  return !next || ((next.dueAt ?? '') <= ctx.now().toISOString() && (await hasRoom(ctx)));
}

async function sendWhatMayLeave(ctx: Context, row: MailingRow, stopping: AbortSignal): Promise<void> {
  const account = await mailAccount(ctx);
  if (!(await trueLetter(ctx, row)) || !account || !(await hasWorkNow(ctx, row))) return;
  const sender = await openBulkSender(account);
  try {
    // Returning closes the connection, in case the provider allows only one.
    while (!stopping.aborted && !(await isOtherMailWaiting(ctx))) {
      if (!isDeepStrictEqual(account, await mailAccount(ctx))) return;
      const letter = await trueLetter(ctx, row);
      const turn = letter && (await takeTurn(ctx, row));
      if (!letter || !turn) return;
      const { email, unsubscribe_token } = turn.recipient;
      const reader = { email, unsubscribeUrl: unsubscribeUrl(letter.site, unsubscribe_token) };
      await endTurn(ctx, turn, await sender.send(letterMail(letter, reader, newMessageId(ctx))));
    }
  } finally {
    sender.close();
  }
}

/** Each turn is taken in the database, so servers share the list, and one that restarts waits for no lease. */
export const mailingsJob: JobKind = {
  name: 'mailings',
  every: 1000,
  onEveryServer: true,
  async run(ctx, _, stopping): Promise<void> {
    for (const row of await mailingsUnderWay(ctx)) await sendWhatMayLeave(ctx, row, stopping);
  },
};
