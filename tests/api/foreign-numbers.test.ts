import { load } from 'cheerio';
import { expect } from 'vitest';
import { succeed } from '../support/estates.ts';
import { test } from '../support/site-test.ts';

test('a foreign number is spaced where it is read, and whole where it is dialled', async ({
  site,
  admin,
}) => {
  const open = async (path) => load((await site.call(`GET ${path}`, { as: admin })).text);
  const realtor = { name: 'Chidi Sample', phone: '+442079460050', commission_percent: 10 };
  await succeed(site, 'POST /api/realtors', admin, realtor);
  expect((await open('/settings/realtors'))('main').text()).toContain('+44 20 7946 0050');

  const { id } = await site.ctx.db
    .updateTable('agents')
    .set({ phone: '+442079460051' })
    .returning('id')
    .executeTakeFirstOrThrow();
  const $ = await open(`/agents/${id}`);
  expect($('#reach + p').text().trim()).toBe('+44 20 7946 0051');
  expect($('main a[href^="tel:"]').attr('href')).toBe('tel:+442079460051');
});
