// What an administrator is shown before sending, and the test that they can send themself.
import { requireAdmin, type Actor } from '../../../domain/actor.ts';
import { HOUR } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { isLocalSite } from '../../../lib/local-site.ts';
import { plural } from '../../../lib/text.ts';
import type { Context } from '../../../platform/context.ts';
import { newMessageId, sendAndNote } from '../../../platform/mail/mail.ts';
import { canSendMail, mailAccount } from '../../../platform/mail/settings.ts';
import { digest } from '../../../platform/secrets.ts';
import { throttle } from '../../../platform/throttle.ts';
import { getProfile } from '../../accounts/profile/profile.server.ts';
import { unsubscribeUrl } from '../subscription.ts';
import { draftOf, getMailingRow } from './drafts.server.ts';
import { agreedItems, compareItems, currentItems, letterOf } from './letter/items.server.ts';
import type { Letter, Reader } from './letter/letter.ts';
import { letterMail } from './letter/mail.ts';
import { countWaiting } from './sending/audience.server.ts';
import type { MailingRow } from './tables.ts';

export const NO_MAIL = 'Mail is not set up, so nothing can be sent. Set it up under Mail.';

export interface Review {
  letter: Letter;
  /** Changes with anything in the letter, and each time the mailing is started. */
  seen: string;
  /** Why it cannot be sent. */
  obstacles: string[];
  cautions: string[];
  isLocal: boolean;
  /** How many are still to get it. */
  waiting: number;
}

const sentences = (list: (string | false)[]): string[] => list.filter((text) => text !== false);

/** The link leads to the real page, and unsubscribes nobody. */
export function trialReader(ctx: Context, email: string): Reader {
  return { email, unsubscribeUrl: unsubscribeUrl(ctx.config.publicUrl, 'test') };
}

/** A draft or a stopped mailing as it would go now, and any other as it goes or went. */
export async function reviewOf(ctx: Context, row: MailingRow): Promise<Review> {
  const current = await currentItems(ctx, row);
  const { article_ids, listing_ids } = draftOf(row);
  // What was unticked after a stop has not changed.
  const agreed = agreedItems(row).filter(({ kind, id }) =>
    (kind === 'article' ? article_ids : listing_ids).includes(id),
  );
  const { unchanged, changes } = compareItems(agreed, current);
  const items = { draft: current, stopped: current, sending: unchanged, finished: agreed }[row.state];
  const letter = await letterOf(ctx, row, items);
  const missing = article_ids.length + listing_ids.length - current.length;
  const waiting = row.state === 'finished' ? 0 : await countWaiting(ctx, row);
  const isLocal = isLocalSite(letter.site);
  const isDraft = row.state === 'draft';

  const obstacles = sentences([
    !letter.subject && 'It needs a subject.',
    !letter.body && items.length === 0 && 'It needs a message, an article or a property.',
    isDraft && waiting === 0 && 'Nobody has confirmed a subscription yet.',
    !(await canSendMail(ctx)) && NO_MAIL,
  ]);
  const beforeSending = sentences([
    isDraft &&
      missing > 0 &&
      `${plural(missing, 'choice is', 'choices are')} no longer on offer, and left out.`,
    isLocal &&
      `The site’s address is ${letter.site}, which readers cannot open. No link or picture would work for them, not even Unsubscribe. Whoever runs the server must set PUBLIC_URL.`,
    !isLocal &&
      !letter.site.startsWith('https:') &&
      'The site’s address does not start with https, so mail programs may not offer their own Unsubscribe button.',
    items.some(({ label }) => label.endsWith('Sample')) && 'It has a sample in it.',
  ]);
  const cautions = {
    draft: beforeSending,
    stopped: [...changes, ...beforeSending],
    sending: changes.map((change) => `Left out from now on: ${change}`),
    finished: [],
  }[row.state];
  return {
    letter,
    seen: digest(JSON.stringify([letter, row.starts])),
    obstacles,
    cautions,
    isLocal,
    waiting,
  };
}

/** Gives the address that it went to. */
export async function sendTestMailing(ctx: Context, actor: Actor, id: unknown): Promise<string> {
  const admin = requireAdmin(actor);
  const { letter } = await reviewOf(ctx, await getMailingRow(ctx, id));
  const account = await mailAccount(ctx);
  if (!account) throw new Refusal('conflict', NO_MAIL);
  await throttle(ctx, { key: ['test mail', admin.id], limit: 30, window: HOUR });
  const { email } = await getProfile(ctx, actor);
  const mail = letterMail(letter, trialReader(ctx, email), newMessageId(ctx));
  const failure = await sendAndNote(ctx, account, { ...mail, subject: `[Test] ${mail.subject}` });
  if (failure) throw new Refusal('conflict', `${failure.reason} Details: ${failure.detail}`);
  return email;
}
