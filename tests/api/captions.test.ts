import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';

test('a caption is set, kept when left out, limited and cleared', async ({ site, agent }) => {
  const listing = await site.listing(agent);
  const { id } = listing.media[0];
  const patch = (body) => site.call(`PATCH /api/properties/${listing.id}`, { as: agent, body });
  const captions = async (body) => (await patch(body)).body.media.map(({ caption }) => caption);

  expect(await captions({ media: [{ id, caption: ' The\n<b>gate</b> ' }] })).toEqual(['The <b>gate</b>']);
  for (const body of [{ price: '9m' }, { media: [id] }, { media: [{ id }] }]) {
    expect(await captions(body)).toEqual(['The <b>gate</b>']);
  }
  const sharing = await site.listing(agent, { media: [id] });
  expect(sharing.media[0]).not.toHaveProperty('caption');

  const tooLong = await patch({ media: [{ id, caption: 'x'.repeat(201) }] });
  expect(tooLong.body.fields).toEqual({ media: 'Photo or video 1: caption must be at most 200 characters' });
  expect((await patch({ media: [{ id, caption: {} }] })).status).toBe(400);

  const media = [JSON.stringify([{ id, caption: 'Front' }]), new File([await photo(77)], 'b.jpg')];
  expect(await captions(multipart({ media }))).toEqual(['Front', undefined]);
  expect(await captions({ media: [{ id, caption: null }] })).toEqual([undefined]);
});
