import { load } from 'cheerio';
import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const HEADINGS = {
  '': 'Properties in Nigeria',
  'propertyTypes=duplex&category=sale&state=lagos&city=lekki': 'Duplexes for sale in Lekki',
  'propertyTypes=land-house&category=rent&state=edo': 'Properties for rent in Edo',
  'propertyTypes=commercial': 'Commercial properties in Nigeria',
  'q=flat near yaba': 'Apartments near Yaba',
  'q=flat near yaba&placed=false': 'Apartments in Nigeria',
  'q=mini flat to let in yaba&state=lagos': 'Mini flats for rent in Yaba',
  'q=duplex or bungalow for sale in lekki or ajah': 'Duplexes or bungalows for sale in Lekki or Ajah',
  'q=shop, office or warehouse in yaba, ikeja or epe': 'Properties in Nigeria',
  'q=farm land in ogun&category=sale': 'Farm land for sale in Ogun',
  'q=block of flats': 'Blocks of flats in Nigeria',
  'q=terrace for sale or rent': 'Terraced houses in Nigeria',
  'q=short let in ikoyi': 'Properties for short let in Ikoyi',
  'q=house not in ajah': 'Houses in Nigeria',
  'q=win a prize': 'Properties in Nigeria',
};

test('the heading and the title say what was understood, and repeat nothing else', async ({ site }) => {
  const found = {};
  for (const search of Object.keys(HEADINGS)) {
    const $ = load((await site.call(`GET /properties?${new URLSearchParams(search)}`)).text);
    found[search] = $('h1').text();
    expect($('head title').text()).toContain(found[search]);
  }
  expect(found).toEqual(HEADINGS);
});
