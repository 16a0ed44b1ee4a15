import { expect } from 'vitest';
import { VISITOR } from '../../src/domain/actor.ts';
import { findByReference } from '../../src/features/listings/store/find.server.ts';
import { newReferences } from '../../src/features/listings/store/references.server.ts';
import { test } from '../support/site-test.ts';

test('no new reference is unfortunate, and a stored one is still found', async ({ site, agent }) => {
  const fresh = await newReferences(site.ctx, 5000);
  expect(fresh).toHaveLength(5000);
  expect(fresh.filter((reference) => /XXX|KKK|FK|419|666/.test(reference))).toEqual([]);

  const { id } = await site.listing(agent);
  await site.ctx.db.updateTable('listings').set({ reference: 'XXX-74676' }).execute();
  expect(await findByReference(site.ctx, VISITOR, 'xxx 74676')).toMatchObject({ id });
});
