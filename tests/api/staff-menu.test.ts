import { load } from 'cheerio';
import { expect } from 'vitest';
import { setConfirmer } from '../../src/features/sales/access.server.ts';
import { BUYER, makeEstate, succeed } from '../support/estates.ts';
import { test } from '../support/site-test.ts';

async function linksOn(site, as, selector, path = '/settings') {
  const $ = load((await site.call(`GET ${path}`, { as })).text);
  return [...$(selector).first().find('a')].map((link) => [$(link).text().trim(), link.attribs.href]);
}

test('the menu gains a page once it is of use, and only for those who can use it', async ({
  site,
  admin,
  agent,
}) => {
  const confirmer = await site.account('agent');
  await setConfirmer(site.ctx, admin, confirmer.id, true);
  const group = async (title, as) =>
    (await linksOn(site, as, `[role=group][aria-label="${title}"]`)).map(([label]) => label).join(', ');
  const menus = () => Promise.all([agent, confirmer, admin].map((as) => group('Selling', as)));
  expect(await menus()).toEqual(['Start Selling', 'Start Selling', 'Start Selling']);

  const house = await site.listing(admin);
  await succeed(site, 'POST /api/sales', admin, {
    property_id: house.id,
    buyer: BUYER,
    price: '45m',
    months: 0,
  });
  expect(await menus()).toEqual([
    'Start Selling',
    'Sales, Payments, Collections, Start Selling',
    'Sales, Payments, Collections, Start Selling',
  ]);

  expect(await group('Your day', agent)).toBe('Today, Inbox, Inspections, Overview');

  await makeEstate(site, admin);
  expect(await group('Your day', agent)).toBe('Today, Inbox, Inspections, Site Trips, Overview');
  expect(await menus()).toEqual([
    'Estates, Sales',
    'Estates, Sales, Payments, Collections',
    'Estates, Sales, Payments, Collections, Realtors',
  ]);

  expect(await group('Your settings', agent)).toBe(
    'Personal Info, Password and Security, Update Photo, My Properties, Add Agent',
  );
  const links = await linksOn(site, agent, 'nav[aria-label=Settings]');
  for (const [, to] of links) expect((await site.call(`GET ${to}`, { as: agent })).status, to).toBe(200);
});

test('only the fold of the current page is open', async ({ site, admin }) => {
  const openOn = async (path) => {
    const $ = load((await site.call(`GET ${path}`, { as: admin })).text);
    const titles = $('nav[aria-label=Settings]').first().find('details[open] > summary');
    return [...titles].map((title) => $(title).text().trim());
  };
  expect(await openOn('/settings')).toEqual([]);
  expect(await openOn('/settings/mailings')).toEqual(['Marketing']);
  expect(await openOn('/settings/site/about')).toEqual(['The firm']);
});

test('only those who can export are told of it', async ({ site, admin, agent }) => {
  for (const [as, name] of [
    [agent, 'Import'],
    [admin, 'Import and Export'],
  ]) {
    const links = await linksOn(site, as, 'nav[aria-label=Settings]');
    expect(links.filter(([, to]) => to === '/settings/import')).toEqual([[name, '/settings/import']]);
    expect(load((await site.call('GET /settings/import', { as })).text)('h1').text()).toBe(name);
  }
});
