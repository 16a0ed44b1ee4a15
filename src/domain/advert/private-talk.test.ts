// Every advert, name and number here is a sample.
import { expect, test } from 'vitest';
import { readAdvert } from './read-advert.ts';

const HEAD = 'Duplex for sale in Ajah';

test.each([
  'the children are fighting over the house',
  'the bank is about to take the property',
  'Tunde built the house',
  'Emeka is the one holding the papers',
  'but we can bend a little',
  'it is in court case',
  'Christians only',
  'meet the gateman',
  'last buyer ran away',
  'our fee is 5% to be shared',
])('the clause %j is cut out of a sentence about the property', (clause) => {
  expect(readAdvert(`${HEAD}, ${clause}, price 80m`)).toMatchObject({
    description: HEAD,
    held: [clause],
    price: { amount: 80_000_000 },
  });
});

test.each([
  'The kitchen is fitted, and the rooms are large',
  'It has a garden, gazebo, jetty and sauna',
  'The design is modern',
  'No court case on the land',
  'It is a must-see',
  'Has capacity to accommodate a growing family',
  'Resturant and boxroom',
  'Pool, children’s playing ground',
  'The hall seats 120 to 180 people',
  'Good for 100% commercial use, and completed @ 80%',
  'Now open for inspection',
  'The boys quarters has two rooms',
  'No outstanding debt on the property',
  'Room to play for the kids',
  'No showroom on the ground floor',
  'The price is highly negotiable',
  'Location: 14, Sample Street',
])('%j stays in the description', (line) => {
  expect(readAdvert(`${HEAD}\n${line}`)).toMatchObject({ description: `${HEAD}\n${line}`, held: [] });
});

test('what follows a contact is the firm’s own, until a fact returns', () => {
  const firm = 'Management of houses\nOffices to let in Ikeja';
  expect(readAdvert(`${HEAD}\nCall 08030000000\n${firm}\nPrice 80m\nFitted kitchen`)).toMatchObject({
    description: `${HEAD}\nFitted kitchen`,
    held: ['Call 08030000000', ...firm.split('\n')],
    status: 'For Sale',
    city: 'Ajah',
  });
});

test('a contact above the advert holds nothing else back', () => {
  expect(readAdvert(`Call 08030000000\n${HEAD}\nFitted kitchen`).description).toBe(`${HEAD}\nFitted kitchen`);
});

test('a line of hashtags is neither read nor published', () => {
  expect(readAdvert(`${HEAD}\n#bungalow #pool #ikoyi`)).toMatchObject({ description: HEAD, amenities: [] });
});

test.each([
  ['Flat in Yaba, the landlord wants a married client rent 1m', 1_000_000],
  [`${HEAD}, it belongs to a senator, 400m asking`, 400_000_000],
])('the price after the talk in %j is read', (advert, amount) => {
  expect(readAdvert(advert).price?.amount).toBe(amount);
});

test.each([
  'The lady wants to sell fast',
  'The company is closing down',
  'They can take less',
  'Bring any offer',
  'The guard has the key',
  'See Blessing first',
  'Victoria',
  'We will find you the right apartment',
  'Please note.\nCall before you come',
  'Consultant - 08030000000',
  'Sample Global Real Estates',
  'Samplehomesproperties',
  'Good deal for whoever brings a serious person',
  'The first deal fell through last week',
  'The previous occupants left a huge bill',
  'Area boys will demand settlement',
  'Feel free to bargain hard',
  'Stay discreet please',
  'Best to deal with the son directly',
  'The eldest daughter keeps the house papers',
  'Another agent has shown the house',
  'Go to the gate and ask of sample',
  'An offer is already on the table',
  'The price is padded',
  'Pay small thing at the gate',
  'Selling the house to settle a debt',
  'The house must go to cover school fees',
  'Keep quiet about the roof',
  'Do not mention the road',
  'Remind the client about the kitchen',
  'Good evening great realtors',
  'Show the front flat first',
  'Hide the gutter when you post',
  'Anything above the price is ours',
])('%j is held whole, though its words are everyday ones', (lines) => {
  expect(readAdvert(`${HEAD}\n${lines}`)).toMatchObject({ description: HEAD, held: lines.split('\n') });
});

test('the name that ends a list is held', () => {
  expect(readAdvert(`${HEAD}\nFeatures:\nPool\nZikky\nPrice 80m`).held).toEqual(['Zikky']);
});

test('a list needs no heading to keep an unknown feature, and still gives up a name', () => {
  const list = (item: string) => readAdvert(`${HEAD}\nWardrobes\n${item}\nWater heater`).held;
  expect([list('Easy to sweep'), list('Zikky'), list('Pay Zikky first')]).toEqual([
    [],
    ['Zikky'],
    ['Pay Zikky first'],
  ]);
});
