// Every advert here is a sample.
import { expect, test } from 'vitest';
import { readAdvert } from './read-advert.ts';

/** The price in thousands with its basis, each fee, and whether a note owns up to a guess. */
function read(advert: string): [string, (number | string)[], boolean] {
  const { price, fees, notes } = readAdvert(advert);
  return [
    price ? `${price.amount / 1000} ${price.currency === 'USD' ? 'dollars' : String(price.basis)}` : 'none',
    fees.map((fee) => ('amount' in fee ? fee.amount / 1000 : `${fee.percent}%`)),
    notes.some((note) => note.includes('can be read in two ways')),
  ];
}

const FLAT = 'Flat to let in Yaba';

test('a period between the rent and a running cost is the cost’s, and the note quotes the words', () => {
  expect(readAdvert(`${FLAT}\nRent 2m monthly service charge 20k`)).toMatchObject({
    price: { amount: 2_000_000, basis: 'year' },
    fees: [{ kind: 'service_charge', amount: 240_000 }],
    description: FLAT,
    notes: [
      '“Monthly service charge” is 20k per month, so 12 payments are entered: ₦240,000.',
      '“Rent 2m monthly service charge 20k” can be read in two ways. “monthly” is not applied to 2m, so check it.',
    ],
  });
});

test.each([
  ['Rent 2m quarterly service charge 100k', '2000 year', [400]],
  ['2m rent monthly security 5k', '2000 year', [60]],
  ['Rent 2m monthly association dues 3k', '2000 year', [36]],
  ['Rent 2m monthly facility management fee 10k', '2000 year', [120]],
  ['Rent 2m negotiable monthly service charge 20k', '2000 year', [240]],
  ['Rent 2m monthly 20k service charge', '2000 year', [240]],
  ['Rent 2m monthly service charge 20k per month', '2000 year', [240]],
  ['Rent 2m monthly internet 15k', '2000 year', []],
  ['Rent 2m daily diesel 5k', '2000 year', []],
  ['Rent 2m monthly fumigation', '2000 year', []],
  ['Rent 2m light bill is per month', '2000 year', []],
  ['Rent 2m monthly payment not allowed', '2000 year', []],
  ['Rent 2m can be paid monthly', '2000 year', []],
  ['Rent 2m close to daily market', '2000 year', []],
  ['Light bill paid monthly rent 2m', '2000 year', []],
  ['Daily cleaning rent 2m', '2000 year', []],
  ['Rent 200k payable monthly', '200 month', []],
  ['Rent 200k per month service charge 20k', '200 month', [20]],
  ['Service charge 20k monthly rent 2m', '2000 year', [240]],
  ['Service charge 200k monthly rent 150k', '150 month', [200]],
  ['Rent 2m service charge 300k monthly security 5k', '2000 year', [300, 60]],
  ['Rent 2m security fee 5k monthly service charge 200k', '2000 year', [60, 200]],
  ['Rent 2m service charge 200k covers monthly fumigation', '2000 year', [200]],
  ['Rent 2m service charge 240k payable monthly', '2000 year', [240]],
])('%j is read in the usual way, with a note', (words, price, fees) => {
  expect(read(`${FLAT}\n${words}`)).toEqual([price, fees, true]);
});

test.each([
  ['Rent 200k monthly, service charge 20k', '200 month', [20]],
  ['Rent 200k monthly\nService charge 20k', '200 month', [20]],
  ['Rent 200k\nmonthly', '200 month', []],
  ['Rent 2m service charge 20k\nper month', '2000 year', [240]],
  ['Rent 2m (monthly service charge 20k)', '2000 year', [240]],
  ['Rent 2m - monthly service charge 20k', '2000 year', [240]],
  ['Rent 2m per annum monthly service charge 20k', '2000 year', [240]],
  ['Monthly rent 200k yearly service charge 100k', '200 month', [100]],
  ['Rent 200k monthly service charge 100k yearly', '200 month', [100]],
  ['Rent 200k monthly caution 50k', '200 month', [50]],
  ['Agency 10% monthly rent 150k', '150 month', ['10%']],
  ['Rent 2m caution 200k monthly service charge 20k', '2000 year', [200, 240]],
  ['Rent 2m service charge 20k for security and cleaning monthly', '2000 year', [240]],
  ['Rent 2m a month free', '2000 year', []],
  ['Rent 2m USD accepted', '2000 year', []],
  ['Rent 2m agency and legal 400k each room ensuite', '2000 year', [400]],
])('%j is settled by its own words', (words, price, fees) => {
  expect(read(`${FLAT}\n${words}`)).toEqual([price, fees, false]);
});

test.each([
  ['Short let in Lekki 80k per night cleaning fee 10k', '80 night', [10], false],
  ['Short let in Lekki 80k daily cleaning included', '80 night', [], true],
  ['Duplex for sale in Ajah price 80m monthly service charge 50k', '80000 total', [], true],
  ['Land for sale in Epe price 5m survey per plot 200k', '5000 total', [], false],
  ['Land for sale in Epe price 50m a plot away from the road', '50000 total', [], false],
  ['3 plots for sale in Epe price 15m each plot is 600sqm', '15000 plot', [], true],
])('%j has the right basis', (advert, ...reading) => {
  expect(read(advert)).toEqual(reading);
});

test.each(['twice a year', 'every 6 months', 'for 2 years'])(
  'a fee %s is not entered as a year’s',
  (period) => {
    expect(readAdvert(`${FLAT}\nRent 2m service charge 100k ${period}`)).toMatchObject({
      fees: [],
      notes: expect.arrayContaining([expect.stringContaining('this is for another period')]) as string[],
    });
  },
);
