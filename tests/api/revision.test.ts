import { expect } from 'vitest';
import { transact } from '../../src/platform/context.ts';
import { untilChanged } from '../../src/platform/database/revision.ts';
import { test } from '../support/site-test.ts';

test('a value is kept until a change is committed', async ({ site, agent }) => {
  const { ctx } = site;
  // A new hour also drops what is kept.
  const stopped = ctx.now();
  ctx.now = () => stopped;
  const { id } = await site.listing(agent, { title: 'First title' });
  let reads = 0;
  const title = (from) =>
    untilChanged(from, 'title', async () => {
      reads += 1;
      return (await from.db.selectFrom('listings').select('title').executeTakeFirst())?.title;
    });
  const rename = (tx, to) => tx.db.updateTable('listings').set({ title: to }).execute();

  await Promise.all([title(ctx), title(ctx)]);
  await site.call('POST /api/inquiries', {
    body: { name: 'A', phone: '08030000001', message: 'Hello', property_id: id },
  });
  await transact(ctx, async (tx) => {
    await rename(tx, 'Undone');
    expect(await title(tx)).toBe('Undone');
    throw new Error('Roll back');
  }).catch((error) => expect(error.message).toBe('Roll back'));
  expect([await title(ctx), reads]).toEqual(['First title', 2]);

  await rename(ctx, 'Second title');
  expect(await title(ctx)).toBe('Second title');
  await ctx.db.deleteFrom('listings').execute();
  expect(await title(ctx)).toBeUndefined();
  expect(await ctx.db.selectFrom('listing_revisions').selectAll().execute()).toEqual([
    { listing_id: id, revision: await ctx.revision() },
  ]);
});
