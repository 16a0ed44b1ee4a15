import { test as base } from 'vitest';
import { startSite } from './site.ts';

/** Vitest's `test`, with a site of its own and accounts on it for those who ask. */
export const test = base.extend({
  async site({}, use) {
    const site = await startSite();
    await use(site);
    await site.close();
  },
  admin: async ({ site }, use) => use(await site.account('admin')),
  agent: async ({ site }, use) => use(await site.account('agent')),
});
