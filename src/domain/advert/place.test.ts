// Every advert here is a sample.
import { expect, test } from 'vitest';
import { readAdvert } from './read-advert.ts';

const read = (words: string) => readAdvert(`Flat to let ${words}\nRent 2m`);

test.each([
  ['in Allen, Ikeja four families share the gate', 'Allen', 'Allen, Ikeja'],
  ['in Ikeja 12FEB07', undefined, 'Ikeja'],
  ['in Parkview @N2m', 'Parkview', 'Parkview'],
  ['at GRA, Ikeja', 'Ikeja GRA', 'GRA, Ikeja'],
  ['in the quiet part of Masha', 'Masha', 'Masha'],
  ['at Sample Street along Bayeku Road Ikorodu', 'Bayeku', 'Sample Street along Bayeku Road Ikorodu'],
  ['in Surulere off Sample', undefined, 'Surulere off Sample'],
  ['in Ajah\nIt is at Sample Estate, Badore, Ajah', 'Badore', 'Sample Estate, Badore, Ajah'],
  ['\nLocation: Woji 5 mins from the market', 'Woji', 'Woji, Rivers'],
  ['\nLocated at Poka, Epe - on the far side of Lekki', 'Poka', 'Poka, Epe'],
  ['\nSituated in the leafy Jabi (Zone B4)', undefined, 'Jabi, FCT'],
  ['at Akoka, fully tiled, also University of Lagos', 'Akoka', 'Akoka'],
  ['\nLocation: Sample Street, Abijo, Ajah', 'Abijo', 'Sample Street, Abijo, Ajah'],
  ['\nLocation: off Adekunle Sample. Surulere.', undefined, 'off Adekunle Sample, Surulere'],
  ['\nLocation: beside the Sample Church PHC', undefined, 'beside the Sample Church PHC'],
  ['with easy access to Ikeja, situated in Jibowu, Yaba', 'Jibowu', 'Jibowu, Yaba'],
  ['in Lekki Phase 1\nThe flat is on Admiralty Way', 'Lekki Phase 1', 'Lekki Phase 1'],
  ['at Mobolaji Bank Anthony Way, Ikeja', undefined, 'Mobolaji Bank Anthony Way, Ikeja'],
  ['\nLocation: Bank-Anthony Way, Maryland', undefined, 'Bank-Anthony Way, Maryland'],
  ['at Anthony Sample Street, Ogba', 'Ogba', 'Anthony Sample Street, Ogba'],
  ['at Sample Orchid Road, Lekki', 'Orchid', 'Sample Orchid Road, Lekki'],
  ['at Sangotdeo, Ajah', 'Sangotedo', 'Sangotdeo, Ajah'],
])('%j gives an address and nothing else', (words, area, location) => {
  expect(read(words)).toMatchObject({ area, location, notes: [] });
});

test.each([
  ['at Sangotdeo', 'Ajah', 'spelt otherwise'],
  ['at Aguda', 'Surulere', 'only hints at'],
  ['off Pedro Road', 'Shomolu', 'only hints at'],
  ['behind Sample Mall Iponri', 'Surulere', 'only hints at'],
  ['in Magodo\nA fine flat in Ketu', 'Magodo', 'names Magodo and Ketu'],
  ['in Magodo\nA fine flat in Jabi', undefined, 'more than one'],
  ['at Sample Town, Ogun State', 'Sample Town', 'not one that is known here'],
  ['at Sample Estate, Ogun State', undefined, 'The city is left blank'],
  ['on Mobolaji Bank Anthony Way', undefined, 'The place is left blank'],
  ['in GRA', undefined, 'The place is left blank'],
  ['10 minutes from Ikeja', undefined, 'The place is left blank'],
  ['with an Ikeja Electric meter', undefined, 'The place is left blank'],
])('%j gets a note on its place', (words, city, note) => {
  expect(read(words)).toMatchObject({ city, notes: [expect.stringContaining(note)] });
});
