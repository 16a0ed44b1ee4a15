import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { clip, photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';

const publicRecord = async (site, { agentId }) => (await site.call(`GET /api/agents/${agentId}`)).body;
const profileOf = async (site, as) => (await site.call('GET /api/admin/profile', { as })).body.admin;
const picture = async (seed) => multipart({ profile_picture: new File([await photo(seed)], 'me.jpg') });

test('a profile is saved from multipart, and shows on the agent record without the login', async ({
  site,
  agent,
  admin,
}) => {
  const body = multipart({
    first_name: ' Ọlá ',
    last_name: 'Obi',
    company_name: 'Example Homes',
    work_email: 'Work@Example.com',
    phone: '0803 123 4567',
    bio: 'Land.\r\nAnd <b>houses</b>.',
    'social_links[facebook]': 'https://example.com/ola',
  });
  const saved = await site.call('PUT /api/admin/update-info', { as: agent, body });
  const shared = {
    bio: 'Land.\nAnd <b>houses</b>.',
    social_links: { facebook: 'https://example.com/ola', twitter: '' },
  };
  expect(saved.body.admin).toMatchObject({
    ...shared,
    first_name: 'Ọlá',
    company_name: 'Example Homes',
    phone_number: '+2348031234567',
    email: agent.email,
  });
  expect(await publicRecord(site, agent)).toMatchObject({
    ...shared,
    name: 'Ọlá Obi',
    email: 'work@example.com',
    phone: '+2348031234567',
  });
  expect(await publicRecord(site, admin)).toMatchObject({ bio: '', email: '' });
  for (const path of ['/api/agents', '/agents', `/agents/${agent.agentId}`]) {
    const { text } = await site.call(`GET ${path}`);
    expect(text).toContain('Ọlá Obi');
    expect(text).not.toContain(agent.email);
    if (!path.startsWith('/api')) expect(text).not.toContain('<b>houses');
  }
});

test('what is left out stays, what is blank is cleared, and role and login cannot be set', async ({
  site,
  agent,
}) => {
  const put = async (body) => (await site.call('PUT /api/admin/update', { as: agent, body })).body.admin;
  const links = { facebook: 'https://example.com/f', twitter: 'https://example.com/t' };
  const first = await put({ phone_number: '08031234567', bio: 'Hello', social_links: links });
  expect(first).toMatchObject({ phone_number: '+2348031234567', social_links: links });
  expect(await put({})).toEqual(first);
  expect(await put({ ...first, role: 'admin', email: 'other@example.com' })).toEqual(first);
  expect(await put({ bio: '', social_links: { twitter: null } })).toEqual({
    ...first,
    bio: '',
    social_links: { ...first.social_links, twitter: '' },
  });
  expect((await put({ ...first, phone: '' })).phone_number).toBe('');
});

test('a refused profile names every field, and changes nothing', async ({ site, agent }) => {
  const before = await profileOf(site, agent);
  const social_links = {
    facebook: 'javascript:alert(1)',
    twitter: '@ola',
    instagram: 'ftp://example.com',
    linkedin: 'ola',
  };
  const body = { first_name: 'New', work_email: 'ola@', phone: '0803', bio: 'a'.repeat(5001), social_links };
  const answer = await site.call('PUT /api/admin/update-info', { as: agent, body });
  expect(answer.body.fields).toEqual({
    work_email: 'Invalid email address',
    phone: expect.stringContaining('must be a phone number'),
    bio: 'bio must be at most 5,000 characters',
    'social_links[facebook]': 'Invalid Facebook URL',
    'social_links[twitter]': 'Invalid Twitter URL',
    'social_links[instagram]': 'Invalid Instagram URL',
    'social_links[linkedin]': 'Invalid LinkedIn URL',
  });
  expect(await profileOf(site, agent)).toEqual(before);
});

test('a photo is set on either path, and removing it leaves others who use the same file', async ({
  site,
  agent,
  admin,
}) => {
  const urls = [];
  for (const [seed, path] of ['admin/upload-picture', 'files/upload-profile-pic'].entries()) {
    const url = (await site.call(`POST /api/${path}`, { as: agent, body: await picture(seed) })).body
      .profile_picture_url;
    expect((await profileOf(site, agent)).profile_picture).toBe(url);
    expect((await publicRecord(site, agent)).photo).toBe(url);
    urls.push(url);
  }
  expect(urls[0]).not.toBe(urls[1]);
  await site.call('POST /api/admin/upload-picture', { as: admin, body: await picture(1) });
  expect((await site.call('DELETE /api/files/delete-profile-pic', { as: agent })).status).toBe(204);
  expect((await profileOf(site, agent)).profile_picture).toBeNull();
  expect((await publicRecord(site, agent)).photo).toBeNull();
  const kept = await site.call(`GET ${(await publicRecord(site, admin)).photo}`);
  expect(kept.headers.get('content-type')).toBe('image/webp');
});

test('what is not one photo is refused, and the saved photo stays', async ({ site, agent }) => {
  const send = (body) => site.call('POST /api/admin/upload-picture', { as: agent, body });
  const { profile_picture_url } = (await send(await picture(0))).body;
  for (const [profile_picture, reason] of [
    [undefined, 'No selected File!'],
    ['me.jpg', 'Value must be a file'],
    [new File(['hello'], 'me.jpg'), 'is not a photo'],
    [new File([await clip('mp4')], 'me.mp4'), 'is a video'],
  ]) {
    const { status, body } = await send(multipart({ profile_picture, note: 'x' }));
    expect([status, body.error]).toEqual([400, expect.stringContaining(reason)]);
  }
  expect((await profileOf(site, agent)).profile_picture).toBe(profile_picture_url);
});

test('an edit of the agent record reaches the profile, so the next profile save keeps it', async ({
  site,
  admin,
}) => {
  const mary = await site.account('agent', { first_name: 'Mary Jane', last_name: 'Eze' });
  const patch = (body) => site.call(`PATCH /api/agents/${mary.agentId}`, { as: admin, body });
  await patch({ name: 'Mary Jane Eze', phone: '08031234567', title: 'Director' });
  expect(await profileOf(site, mary)).toMatchObject({
    first_name: 'Mary Jane',
    phone_number: '+2348031234567',
  });
  await patch({ name: 'Mary Eze Obi' });
  await site.call('PUT /api/admin/update', { as: mary, body: { bio: 'Hello' } });
  expect(await publicRecord(site, mary)).toMatchObject({
    name: 'Mary Eze Obi',
    phone: '+2348031234567',
    title: 'Director',
    bio: 'Hello',
  });
  expect((await patch({ phone: '' })).body.phone).toBe('');
});

test('simultaneous edits of a profile and its record are all kept', async ({ site, agent, admin }) => {
  const links = Object.fromEntries(
    ['facebook', 'twitter', 'instagram', 'linkedin'].map((name) => [name, `https://example.com/${name}`]),
  );
  await Promise.all(
    Object.entries(links).map(([name, link], index) => {
      const body = { social_links: { [name]: link } };
      return index % 2
        ? site.call('PUT /api/admin/update', { as: agent, body })
        : site.call(`PATCH /api/agents/${agent.agentId}`, { as: admin, body });
    }),
  );
  expect((await profileOf(site, agent)).social_links).toEqual(links);
  expect((await publicRecord(site, agent)).social_links).toEqual(links);
});
