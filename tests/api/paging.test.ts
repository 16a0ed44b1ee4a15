import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const nextOf = (site, { headers }) =>
  /<([^>]+)>; rel="next"/.exec(headers.get('link'))[1].replace(site.url, '');

test('a long address gets short links that keep its filters', async ({ site, agent, admin }) => {
  await site.call(`DELETE /api/agents/${agent.agentId}`, { as: admin });
  const first = await site.call(`GET /api/agents?status=all&perPage=1&note=${'x'.repeat(12_000)}`, {
    as: admin,
  });
  expect(first.headers.get('link').length).toBeLessThan(500);
  expect((await site.call(`GET ${nextOf(site, first)}`, { as: admin })).body).toMatchObject([
    { id: agent.agentId },
  ]);
});

test('a search that is long even as it was read names only its next page', async ({ site, agent }) => {
  const [older] = [await site.listing(agent), await site.listing(agent)];
  const q = `flat ${'…'.repeat(190)}`;
  const first = await site.call(`GET /api/search?${new URLSearchParams({ q, perPage: 1 })}`);
  expect(first.headers.get('link').match(/rel="\w+"/g)).toEqual(['rel="next"']);
  expect((await site.call(`GET ${nextOf(site, first)}`)).body).toMatchObject([{ id: older.id }]);
});

test('a list that has shrunk below the page asked for returns to its first', async ({ site, admin }) => {
  for (const path of ['/settings/outbox', '/settings/inspections?period=past', '/settings/inbox?stage=won']) {
    const { headers } = await site.call(`GET ${path}${path.includes('?') ? '&' : '?'}page=2`, { as: admin });
    expect(headers.get('location')).toBe(path);
  }
});
