import { z } from 'zod';
import { readOverview } from '../features/overview/overview.server.ts';
import { LISTINGS_PER_PAGE, ORDERS, PERIODS, readOverviewQuery } from '../features/overview/overview.ts';
import type { ApiRoute } from './route.ts';

const figures = { views: z.int(), whatsapp: z.int(), calls: z.int(), leads: z.int() };
const days = { from: z.iso.date(), to: z.iso.date() };
const named = { id: z.int(), reference: z.string(), title: z.string() };
const listOf = (row: z.ZodRawShape): z.ZodType =>
  z.strictObject({ total: z.int(), rows: z.array(z.strictObject(row)) });

const sold = {
  sales: z.int().describe('Those that are not cancelled.'),
  sold_kobo: z
    .int()
    .describe('Land and fees. Of a cancelled sale, only what the firm kept, less any debt written off.'),
  collected_kobo: z.int().describe('Confirmed and not reversed, less refunds.'),
};
const money = {
  ...sold,
  owed_kobo: z.int(),
  late_kobo: z.int(),
  credit_kobo: z.int().describe('Owed back to buyers. Sold less collected is owed less credit.'),
};
const sales = z.strictObject({
  is_sample: z.boolean().describe('There is no real sale, and these are the samples’ figures.'),
  samples_left_out: z.int(),
  totals: z.strictObject(money),
  estates: z
    .array(z.strictObject({ property_id: z.int().nullable(), name: z.string(), ...money }))
    .describe('Properties that are no estate share one row, without an id.'),
  months: z
    .array(z.strictObject({ month: z.string(), collected_kobo: z.int(), expected_kobo: z.int() }))
    .describe('From six months back to five ahead, as YYYY-MM.'),
  realtors: z
    .array(z.strictObject({ id: z.int(), name: z.string(), ...sold }))
    .describe('The five with the most collected.'),
});

const brought = {
  leads: z.int(),
  won: z.int().describe('Leads that were won in the period, whenever they came.'),
  sales: z.int().describe('Made in the period from a lead. Cancelled sales and samples are left out.'),
  sold_kobo: z.int(),
};
const campaign = z.strictObject({ name: z.string(), ...brought });
const origins = z.strictObject({
  rows: z
    .array(campaign.extend({ campaigns: z.array(campaign) }))
    .describe('The best 12 by the `origin` of their leads, each with its best five campaigns.'),
  others: z.strictObject({ origins: z.int(), ...brought }),
});

export const overviewRoutes: ApiRoute[] = [
  {
    method: 'GET',
    paths: ['/overview'],
    summary:
      'Views, taps, leads, reply times, inspections and sales. An agent gets those of their own properties, leads and sales.',
    access: 'staff',
    query: {
      weeks: `The period, which ends today: ${PERIODS.join(', ')}. By default 4.`,
      property: 'The id of one property, for its figures alone.',
      sort: `What \`properties\` is ranked by: ${Object.keys(ORDERS).join(', ')}.`,
      page: `Of \`properties\`, from 1. Each has ${LISTINGS_PER_PAGE}.`,
    },
    output: z.strictObject({
      ...days,
      property: z.strictObject(named).nullable(),
      totals: z.strictObject(figures),
      previous: z.strictObject(figures).describe('The period before, of the same length.'),
      weeks: z.array(z.strictObject({ ...days, ...figures })).describe('Oldest first, and at least 12.'),
      replies: z.strictObject({
        answered: z.int(),
        median_minutes: z.int().nullable(),
        within_24_hours: z.number().nullable().describe('A share from 0 to 1.'),
        waiting: z.int(),
        overdue: z.int().describe('Those of `waiting` that came over 24 hours ago.'),
      }),
      inspections: z.strictObject({
        requested: z.int().describe('Asked for or scheduled in the period.'),
        held: z.int(),
        missed: z.int().describe('Marked as a no-show.'),
        unrecorded: z.int().describe('Their day has passed, and they have no outcome.'),
      }),
      origins,
      properties: listOf({ ...named, ...figures }),
      searches: z.array(z.strictObject({ words: z.string(), path: z.string(), times: z.int() })),
      unconfirmed: listOf({ ...named, confirmed_at: z.iso.datetime() }),
      sales: sales.nullable().describe('Everything to date, whatever the period. Null without a sale.'),
    }),
    handle: ({ ctx, actor, url }) => readOverview(ctx, actor, readOverviewQuery(url.searchParams)),
  },
];
