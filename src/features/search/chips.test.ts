import { expect, test } from 'vitest';
import { activeChips } from './chips.ts';
import { parseQuery } from './query.ts';

const read = (text) => parseQuery(new URLSearchParams(text));
const labels = (query) => activeChips(query).map(({ label }) => label);

test.each([
  ['sortBy=price-asc&page=2', []],
  ['minBedroom=4', ['4+ bedrooms']],
  ['minBedroom=1&maxBedroom=1', ['1 bedroom']],
  ['minBedroom=2&maxBedroom=3&maxBathroom=1', ['2–3 bedrooms', 'Up to 1 bathroom']],
  ['state=abuja&minPrice=2m&maxPrice=12500000', ['FCT (Abuja)', 'Up to ₦12.5M', 'From ₦2M']],
])('chips of %s', (text, expected) => expect(labels(read(text))).toEqual(expected));

test('each chip removes itself', () => {
  const query = read(
    'q=pool&category=sale&state=lagos&city=lekki&propertyTypes=land-townhouse&minPrice=1m&maxPrice=9m&minBedroom=2&maxBathroom=3',
  );
  expect(activeChips(query)).toHaveLength(10);
  for (const { label, without } of activeChips(query))
    expect(labels({ ...query, ...without })).not.toContain(label);
});
