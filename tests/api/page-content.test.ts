import { sql } from 'kysely';
import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

test('the home page has each specified section, in order', async ({ site }) => {
  const { text } = await site.call('GET /');
  const parts = [
    ...['role="search"', 'Show All', 'Find properties by location'],
    ...['Faith', 'Integrity', 'Quality', 'Transparency', 'Empowerment', 'Legacy'].map(
      (value) => `>${value}<`,
    ),
    ...['Proverbs 24:3', 'Our Happy Customers', 'Ready to find your new home?', 'Join Now'],
  ];
  expect(text).toMatch(new RegExp(parts.map((part) => part.replace('?', '\\?')).join('.*'), 's'));
});

test('a fault of ours gets the general message, and gives nothing away', async ({ site }) => {
  site.ctx.log.level = 'silent';
  await sql`alter table listings rename to mislaid`.execute(site.ctx.db);
  expect(await site.call('GET /api/properties')).toMatchObject({
    status: 500,
    body: { error: 'An unexpected error occurred' },
  });
  const { status, text } = await site.call('GET /properties');
  expect(status).toBe(500);
  expect(text).toMatch(/<h1[^>]*>An unexpected error occurred/);
  expect(text).not.toMatch(/no such table|does not exist/);
});
