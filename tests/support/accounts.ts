/** Posts a page's form, as a browser without scripts does. */
export function submit(site, path, fields, options = {}) {
  return site.call(`POST ${path}`, { ...options, body: new URLSearchParams(fields) });
}

export function logIn(site, { email, password }, headers) {
  return site.call('POST /api/admin/signin', { body: { login: email, password }, headers });
}

export async function tokenWorks(site, as) {
  return (await site.call('GET /api/admin/profile', { as })).status === 200;
}

export async function mailTo(site, email) {
  return (await site.outbox()).filter(({ to }) => to === email);
}

/** The paths of the secret links mailed to an address, oldest first. */
export async function mailedLinks(site, email) {
  return (await mailTo(site, email)).flatMap(({ text }) => text.match(/\/[\w-]+\?token=\S+/) ?? []);
}
