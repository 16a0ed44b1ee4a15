// Every advert and figure here is a sample.
import { expect, test } from 'vitest';
import { readAdvert } from './read-advert.ts';

const HEAD = '3 bedroom flat to let in Yaba';
const read = (lines: string) => readAdvert(`${HEAD}\n${lines}`);

test.each([
  ['Rent NGN#2,000,000\nLegal fee:- NGN#200,000', [200_000]],
  ['Rent 2miliion\nAg5%', [5]],
  ['Rental value: 2m\nEnergy deposit - 90k', [90_000]],
  ['Rent: 2m/yearly\nA/A/C 10% each', [10, 10, 10]],
  ['Rent: N2 million. Per annum\nAgency (10%) N200,000\nTotal ~ 2.2m', [10]],
  ['Rent 2m per annum, net\n5% legal fee - 100k\nTotal package:', [5]],
  ['Prices 2m\nLegal agreement- 90k', [90_000]],
  ['Price: per annum\nRent 2m\nCaution 80k per unit', [80_000]],
])('%j fills the rent and fees, and leaves nothing behind', (lines, fees) => {
  const facts = read(lines);
  expect(facts.price).toEqual({ amount: 2_000_000, currency: 'NGN', basis: 'year' });
  expect(facts.fees.map((fee) => ('percent' in fee ? fee.percent : fee.amount))).toEqual(fees);
  expect([facts.description, facts.notes]).toEqual([HEAD, []]);
});

test.each(['Agency 2ook', 'VAT: 7.5', '1.8m rent if paying for 3 years'])(
  '%j is quoted, and not published',
  (line) => {
    const { price, description, notes } = read(`Rent 2m\n${line}`);
    expect([price?.amount, description]).toEqual([2_000_000, HEAD]);
    expect(notes.join()).toContain(`“${line}” filled no field`);
  },
);

test('the price of a flat that is also available is not this one’s', () => {
  const { price, notes } = read('A bigger flat is also available for 4m');
  expect(price).toBeUndefined();
  expect(notes.join()).toContain('it may be the price of another property');
});

test.each([
  ['Car port, maid’s room and two TVs', ['Free Parking', 'TV', 'BQ']],
  ['The compound takes about 6 cars', ['Free Parking']],
  ['En-suite bedrooms', ['All Rooms En Suite']],
  ['24 hours of steady electricity', ['24-Hour Power']],
  ['24 hours light as well as good security', ['24-Hour Power']],
  ['Tenant comes with own generator', []],
  ['18-24 hours light', []],
  ['24hrs power at weekends', []],
  ['Light is 24hrs', ['24-Hour Power']],
  ['18hrs uninterrupted power', []],
  ['Can park 6cars', ['Free Parking']],
  ['No car port', []],
  ['Flat with borehoel, invertr and 2air conditioners', ['Air Conditioning', 'Borehole', 'Inverter']],
  ['Standby lister, car space', ['Free Parking', 'Generator']],
  ['Inverter (optional)', []],
  ['Rooms furnished with good quality fixtures', []],
  ['Furnished with a bed and two sofas', ['Furnished']],
  ['Good for offices, bar, school', []],
])('%j gives the amenities', (line, amenities) => {
  expect(read(line).amenities).toEqual(amenities);
});

test.each([
  ['Flat to let in Lekki\nLocation: Orchid Road', { area: 'Orchid' }],
  ['Flat to let in Magodo Phase 1 via Isheri', { area: 'Magodo Phase 1', city: 'Magodo' }],
  ['Land for sale in Epe\nNeighbourhood: Alaro City, Sample Resort', { area: undefined, city: 'Epe' }],
  ['Flat to let\nRent 2m\nSC. 10k. monthly', { fees: [{ kind: 'service_charge', amount: 120_000 }] }],
  ['Flat to let in a call to access estate', { held: [] }],
  ['Flat to let\nLocation: Sample Road. Old Ikoyi', { location: 'Sample Road, Old Ikoyi' }],
  ['Land in Epe, 600 sqr meters\nNeighbourhood:\nSample Barracks', { size: { sqm: 600 }, held: [] }],
  ['Land for sale\nDistress price: 9m\nSample Ltd has the best layout', { description: 'Land for sale' }],
  ['Land for sale\nTitle: deed of assignments', { titles: ['deed_of_assignment'] }],
  ['For sale\n5 bedroom duplex with 2 bedroom bungalow', { bedrooms: 5 }],
  ['Flat to let\nbathroom 2\ntoilet 3', { bathrooms: 2, toilets: 3 }],
  ['Sample Crib for sale\n400sqm land size\nFitted kitchen', { property_type: undefined }],
  ['Sample Court, Epe\nBuy and build', { property_type: 'land' }],
  ['Land in Epe\nTitle: registered survey layout', { titles: ['registered_survey'] }],
  ['Hotel for long lease in Ikeja\nPrice 60m', { status: 'For Rent' }],
  ['Lovely 3,bedroom flat\nØ 2 toilets per floor', { bedrooms: 3, toilets: undefined }],
  ['Flat to let\nPrice of mini flat: 700', { held: ['Price of mini flat: 700'] }],
  ['Flat to let\nRent 2m\nAgency × legal 10% each\nCautious 5%', { fees: { length: 3 } }],
  ['Sample Gardens, Epe\nN4m per plot', { property_type: 'land' }],
  ['Commercial building (ideal for bank, gym, office)', { property_type: 'commercial', sub_type: undefined }],
  ['9 plots at Woji (20m per plot) (fenced)', { description: '9 plots at Woji (fenced)' }],
  [
    'Flat to let\nF E A T U R E S\n- [x] Creche\nNo BQ',
    { description: 'Flat to let\nFEATURES\nCreche\nNo BQ' },
  ],
  ['Flat to let\nMessage us to rent this house\nOther houses are available', { description: 'Flat to let' }],
])('reads %j', (text, facts) => {
  expect(readAdvert(text)).toMatchObject(facts);
});

test.each([
  ['Flat to let in Yaba\nRent 2m per annum (×2)', 'asks for “x 2 years”'],
  ['Flat to let in Yaba\nGoing at 12 per annum', '“Going at 12 per annum” filled no field'],
  ['Duplex for sale in Yaba\nPrice 190,000', 'very low for the sale of a building'],
  ['For sale: 4 units of 2 bedroom flat and a mini flat', 'The rooms are left blank'],
])('%j gets a note', (text, note) => {
  expect(readAdvert(text).notes.join()).toContain(note);
});

test.each([
  ['30k monthly service charge', [360_000]],
  ['100k quarterly service charge', [400_000]],
  ['Service charge is a deposit of 300k', [300_000]],
  ['S.Chrage: 300k', [300_000]],
  ['A/C #150/150', [150_000, 150_000]],
])('%j fills the fees at their yearly amounts', (line, amounts) => {
  expect(read(`Rent 2m\n${line}`).fees).toMatchObject(amounts.map((amount) => ({ amount })));
});

test.each([
  ['Flat to let\nRent 1.300,000', { price: { amount: 1_300_000 } }],
  ['Flat to let\nRent 3m (three million naira)a year', { price: { amount: 3_000_000, basis: 'year' } }],
  ['Flat to let\nRent 3m per years', { description: 'Flat to let', held: [] }],
  ['Flat to let\nRent 2m\nServiced charge 90k\nTotal 2.09m (bring a generator)', { amenities: [] }],
  ['Flat to let\nPay and parkin\n24hrs light with tight security', { amenities: ['24-Hour Power'] }],
  ['Flat to let\nTotal package\nDiesel deposit:', { description: 'Flat to let', held: [] }],
  [
    'Flat to let\nService charge: call us',
    { notes: expect.arrayContaining([expect.stringMatching(/no amount/)]) },
  ],
  ['2brm flat to let, 2toilets/bath', { bedrooms: 2, bathrooms: 2, toilets: 2 }],
  ['3 bedroom apartment to let\nA neat 3 bedroom terrace duplex', { sub_type: 'terraced_duplex' }],
  ['1 bedroom apartment to let\nIt is behind a 5 bedroom duplex', { property_type: 'apartment' }],
  ['3 bedroom flat to let\nA neat 3 bedroom duplex', { sub_type: 'flat' }],
  ['Flat to let in Lekki\nA neat flat at Ajah', { city: 'Ajah' }],
  ['Flat to let\nLocation: behind the Sample Mall Badore Ajah', { area: 'Badore' }],
  ['Flat to let\nLocation: opposite Badore Market Ajah Lagos', { area: undefined, city: 'Ajah' }],
  ['Flat to let\nLocation: Niger Sample Works in Uvwie', { state: 'Delta', city: 'Uvwie' }],
  ['Flat to let at Sample Close by Ikenne via Sample Road Surulere', { city: 'Surulere' }],
  ['Flat to let, accessible on Bode Thomas Surulere', { area: 'Bode Thomas' }],
  ['Land for sale in Owerri\nMajor landmarks\nObinze Barracks', { city: 'Owerri', area: undefined }],
  ['Flat to let\n@Sample Annex, Badore', { area: 'Badore', held: [] }],
  ['Land with a register survey as its land title', { titles: ['registered_survey'] }],
])('reads %j as a whole', (text, facts) => {
  expect(readAdvert(text)).toMatchObject(facts);
});
