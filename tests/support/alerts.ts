import { linkIn } from './mail.ts';

export const post = (site, path, fields = {}, as) =>
  site.call(`POST ${path}`, { as, body: new URLSearchParams(fields) });

export const askForAlert = (site, email, search = '') =>
  post(site, `/alerts/new?${search}`, { email, consent: 'on' });

/** Asks and confirms, and takes the confirmation out of the outbox. Returns its link. */
export async function startAlert(site, email, search) {
  await askForAlert(site, email, search);
  const mail = (await site.outbox()).at(-1);
  await post(site, linkIn(mail));
  await site.ctx.db.deleteFrom('jobs').where('payload', 'like', `%${mail.messageId}%`).execute();
  return linkIn(mail);
}
