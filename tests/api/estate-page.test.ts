import { load } from 'cheerio';
import { expect } from 'vitest';
import { BUYER, ESTATE, makeEstate, sell, succeed } from '../support/estates.ts';
import { openForm } from '../support/page-form.ts';
import { linkOf } from '../support/papers.ts';
import { test } from '../support/site-test.ts';
import { multipart } from '../support/http.ts';

const VISITOR = { name: 'Ada Sample', phone: '0803 555 0101' };

const open = async (site, path, as?) => load((await site.call(`GET ${path}`, { as })).text);
const texts = ($, selector) => [...$(selector)].map((node) => $(node).text());
const askFor = (site, { id }, query) =>
  openForm(site, undefined, `/properties/${id}/reserve?${query}`, 'reserve');
const leads = (site) => site.ctx.db.selectFrom('inquiries').selectAll().execute();
const requests = (site) => site.ctx.db.selectFrom('plot_requests').selectAll().execute();

test('an estate’s price is "from" wherever it shows, and its stock follows a sale', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  const path = `/properties/${estate.id}`;
  expect((await open(site, '/properties'))('.card').text()).toContain(
    'from ₦3,500,000 per plot10 of 10 left',
  );
  await sell(site, agent, estate);
  expect((await open(site, '/properties'))('.card').text()).toContain('9 of 10 left');
  expect((await site.call(`GET /api${path}`)).body.stock).toEqual({ total: 10, left: 9 });

  const $ = await open(site, path);
  expect($('meta[name=description]').attr('content')).toContain(
    'For Sale from ₦3,500,000 per plot. Total with fees from ₦4,445,000',
  );
  const { offers } = texts($, 'script[type="application/ld+json"]')
    .map((text) => JSON.parse(text))
    .find((data) => data.offers);
  expect(offers).toMatchObject({ '@type': 'AggregateOffer', lowPrice: 3_500_000 });
  expect(offers).not.toHaveProperty('price');
  expect((await open(site, `${path}/print`))('article').text()).toMatch(/from ₦3,500,000.*9 of 10 left/);

  const house = await site.listing(agent);
  expect(house.stock).toBeNull();
  expect((await open(site, `/properties/${house.id}`))('.price').first().text()).toBe('₦45,000,000');
});

test('the grid says each state in words, at once, and names no buyer', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin, { plots: { blocks: 'A' } });
  const path = `/properties/${estate.id}`;
  const [first, second] = estate.plots;
  expect((await open(site, path))('.plot-grid a')).toHaveLength(5);
  await succeed(site, `POST /api/plots/${first.id}/hold`, admin, { buyer: BUYER });
  await sell(site, admin, estate, { plots: [{ id: second.id }] });
  await succeed(site, `PATCH /api/estates/${estate.id}/plots`, admin, { numbers: '3', for_sale: false });
  await succeed(site, `PATCH /api/estates/${estate.id}/plots`, admin, { numbers: '4', premiums: ['Corner'] });
  for (const as of [undefined, admin]) {
    const $ = await open(site, path, as);
    expect(texts($, '.plot-grid li')).toEqual([
      '1 Held',
      '2 Sold',
      '3 Not for sale',
      '4* 450 sqm',
      '5 450 sqm',
    ]);
    expect($('.plot-grid a')).toHaveLength(2);
    expect($.html()).not.toMatch(/Ọláyínká|buyer@example|8031234567/);
  }
});

test('the grid says when it shows more plots than are left', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin, { plots: { blocks: 'A' } });
  const [first] = estate.plots;
  const saysSo = async () =>
    (await open(site, `/properties/${estate.id}`))('main').text().includes('fewer are left than are shown');
  expect(await saysSo()).toBe(false);
  await sell(site, admin, estate, { plots: [{ size: first.size }] });
  expect(await saysSo()).toBe(true);
});

test('a plot whose size has none left cannot be chosen', async ({ site, agent }) => {
  const estate = await makeEstate(site, agent, { plots: { blocks: 'A', numbers: '1' } });
  await succeed(site, `POST /api/estates/${estate.id}/plots`, agent, {
    blocks: 'B',
    numbers: '1',
    size: 'Half',
  });
  const form = await askFor(site, estate, `plot=${estate.plots[0].id}`);
  await sell(site, agent, estate);
  const $ = await open(site, `/properties/${estate.id}`);
  expect(texts($, '.plot-grid span')).toEqual(['1 Taken']);
  expect((await form.send(VISITOR)).status).toBe(409);
  expect(await leads(site)).toEqual([]);
});

test('asking for a corner plot shows its cost, and makes one lead and no hold', async ({ site, agent }) => {
  const estate = await makeEstate(site, agent, { plots: { premiums: ['Corner'] } });
  const query = `plot=${estate.plots[1].id}&months=12`;
  const $ = await open(site, `/properties/${estate.id}/reserve?${query}`);
  expect(texts($, 'main dd')).toEqual([
    ...['₦4,200,000', '₦420,000', '₦300,000', '₦138,600', '₦540,000', '₦5,598,600'],
    ...['₦924,000', ...Array(12).fill('₦308,000'), '₦4,620,000'],
  ]);
  expect($('main').text()).toContain('This does not hold a plot');

  for (let time = 0; time < 2; time += 1) {
    const form = await askFor(site, estate, query);
    const sent = await form.send({
      name: 'Ada Sample',
      phone: '(202) 555-0143',
      phone_country: 'US',
      note: 'Call at 6',
    });
    expect(sent.status).toBe(303);
  }
  const [lead, ...others] = await leads(site);
  expect(others).toEqual([]);
  expect(lead).toMatchObject({
    listing_id: estate.id,
    phone: '+12025550143',
    message:
      'I would like to reserve: Block A, Plot 2 (Standard, 450 sqm).\nPlan: 12 months.\nTotal shown, with fees: ₦5,598,600.\n\nCall at 6',
  });
  expect(await requests(site)).toMatchObject([
    { inquiry_id: lead.id, plot_id: estate.plots[1].id, months: 12 },
  ]);
  expect((await site.call(`GET /api/properties/${estate.id}`)).body.stock.left).toBe(10);
  await site.ctx.db.deleteFrom('inquiries').execute();
  expect(await requests(site)).toEqual([]);
});

test('many people may ask for the same thing, but the same long note from many is spam', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  for (const note of ['', 'Buy our watches, which are the best. '.repeat(4)]) {
    for (let person = 0; person < 4; person += 1)
      await (
        await askFor(site, estate, `plot=${estate.plots[0].id}`)
      ).send({ ...VISITOR, name: `Person ${person}`, note });
  }
  const spam = (await leads(site)).filter(({ spam_reason }) => spam_reason);
  expect(spam).toMatchObject([{ name: 'Person 3', message: expect.stringContaining('watches') }]);
});

test('a plot that has gone is said so, and another is asked for with what was typed', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  const form = await askFor(site, estate, `plot=${estate.plots[0].id}&months=6`);
  await sell(site, agent, estate, { plots: [{ id: estate.plots[0].id }] });
  const body = multipart({ ...form.fields, ...VISITOR, note: 'Near the gate' });
  const { status, text } = await site.call(`POST ${form.action}`, { body });
  const $ = load(text);
  expect(status).toBe(409);
  expect($('[data-problem]').text()).toContain('Block A, Plot 1 (Standard, 450 sqm) is no longer available');
  expect($('label:has([name=choice])').first().text()).toBe(
    'Block A, Plot 2 (Standard, 450 sqm) 6 months: ₦4,805,500 with fees',
  );

  const kept = await form.send({ ...VISITOR, note: 'Near the gate' });
  expect((await kept.send()).status).toBe(400);
  expect((await kept.send({ choice: $('[name=choice]').attr('value') })).status).toBe(303);
  expect(await leads(site)).toMatchObject([
    { name: 'Ada Sample', message: expect.stringMatching(/Plot 2.*Near the gate/s) },
  ]);
});

test('nobody asks at a price that they have not seen', async ({ site, agent }) => {
  const estate = await makeEstate(site, agent);
  const { sizes } = await succeed(site, `GET /api/estates/${estate.id}`);
  const form = await askFor(site, estate, `size=${sizes[0].id}&months=6`);
  await succeed(site, `PUT /api/estates/${estate.id}`, agent, { ...ESTATE, fees: [] });
  const refused = await form.send(VISITOR);
  expect(refused.status).toBe(409);
  expect((await refused.send()).status).toBe(303);
  expect((await leads(site))[0].message).toContain('₦3,850,000');
  expect(await requests(site)).toMatchObject([{ size_id: sizes[0].id, plot_id: null, months: 6 }]);
});

test('the lead is kept when the estate is withdrawn while the visitor types', async ({ site, agent }) => {
  const estate = await makeEstate(site, agent);
  const form = await askFor(site, estate, `plot=${estate.plots[0].id}`);
  await succeed(site, `PATCH /api/properties/${estate.id}`, agent, { availability: 'withdrawn' });
  expect((await form.send(VISITOR)).status).toBe(303);
  expect(await leads(site)).toMatchObject([{ message: expect.stringContaining('no longer listed') }]);
});

test.for([
  ['A-T', '1-100'],
  ['A', '1-2000'],
])('blocks %s, plots %s, come in parts that reach every plot', async ([blocks, numbers], { site, agent }) => {
  const estate = await makeEstate(site, agent, { plots: { blocks, numbers } });
  const $ = await open(site, `/properties/${estate.id}`);
  expect($('.plot-grid li').length).toBeLessThanOrEqual(150);
  expect($('[aria-label="Parts of the estate"] a').first().text()).toMatch(
    /^Block A( · 100|, 1–150 · 150) left$/,
  );
  const links = new Set();
  for (const { attribs } of $('[aria-label="Parts of the estate"] a'))
    for (const plot of (await open(site, attribs.href))('.plot-grid a')) links.add(plot.attribs.href);
  expect(links.size).toBe(2000);
});

test('a hold and a sale start from the plot or size, and the plan, that the lead asked for', async ({
  site,
  agent,
}) => {
  const [estate, other] = [await makeEstate(site, agent), await makeEstate(site, agent)];
  const [size] = (await succeed(site, `GET /api/estates/${estate.id}`, agent)).sizes;
  await (await askFor(site, estate, `plot=${estate.plots[6].id}&months=12`)).send(VISITOR);
  await (await askFor(site, estate, `size=${size.id}&months=6`)).send({ ...VISITOR, phone: '0803 555 0102' });
  const [forPlot, forSize] = (await leads(site)).map(({ id }) => id).sort();

  const holdLink = async (lead) =>
    (await open(site, `/settings/inbox/${lead}`, agent))('a:contains("Hold a plot")').attr('href');
  expect(await holdLink(forPlot)).toBe(
    `/settings/estates/${estate.id}/plots/${estate.plots[6].id}?lead=${forPlot}`,
  );
  expect(await holdLink(forSize)).toBe(`/settings/estates/${estate.id}?lead=${forSize}`);

  const choices = async (query) => {
    const $ = await open(site, `/settings/sales/new?${query}`, agent);
    return ['[name=plot_numbers]', '[name^=any_]', '[name=months]'].map((field) => $(field).val() ?? '');
  };
  expect(await choices(`lead=${forPlot}`)).toEqual(['B2', '', '12']);
  expect(await choices(`lead=${forSize}`)).toEqual(['', '1', '6']);
  expect(await choices(`lead=${forSize}&plot=${estate.plots[0].id}`)).toEqual(['A1', '', '6']);
  expect(await choices(`lead=${forPlot}&property=${other.id}`)).toEqual(['', '', '0']);
});

test('a size that is called by its measure says it once', async ({ site, agent }) => {
  const sizes = [{ ...ESTATE.sizes[0], name: '450 sqm' }];
  const estate = await makeEstate(site, agent, { terms: { sizes }, plots: { size: '450 sqm' } });
  const sale = await sell(site, agent, estate, { plots: [{ id: estate.plots[0].id }] });
  for (const [path, words] of [
    [`/properties/${estate.id}`, '450 sqm9 of 10 left'],
    [`/properties/${estate.id}/reserve?plot=${estate.plots[1].id}`, 'Block A, Plot 2 (450 sqm)'],
    [`/settings/sales/new?property=${estate.id}`, 'without a number?450 sqm9 left'],
    [linkOf(sale), 'Block A, Plot 1 (450 sqm)Plan'],
  ])
    expect((await open(site, path, agent))('main').text()).toContain(words);
});

test('the size tile covers every size in stock', async ({ site, agent }) => {
  const large = { name: 'Large', size: '1000 sqm', prices: [{ months: 0, price: 7_000_000 }] };
  const { id } = await makeEstate(site, agent, { terms: { sizes: [...ESTATE.sizes, large] } });
  const tile = async () =>
    (await open(site, `/properties/${id}`))('dt:contains("Plot size")').parent().text().trim();
  const add = (blocks, size) =>
    succeed(site, `POST /api/estates/${id}/plots`, agent, { blocks, numbers: '1', size });
  expect(await tile()).toBe('Plot size450 sqm4,844 Sqft');
  await add('C', 'Half');
  expect(await tile()).toBe('Plot sizes300 or 450 sqm');
  await add('D', 'Large');
  expect(await tile()).toBe('Plot sizes300 to 1,000 sqm');
});
