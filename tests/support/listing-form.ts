import { expect } from '@playwright/test';
import { photo } from './media.ts';

/** Phones give every photo the same name. */
export async function jpeg(seed, name = 'image.jpg') {
  return { name, mimeType: 'image/jpeg', buffer: await photo(seed) };
}

/** Fills the listing form's required fields, by label. */
export async function fillListing(page, values = {}) {
  const { State, ...typed } = {
    Title: 'Bungalow with a garden',
    Description: 'Newly painted, with a borehole.',
    Size: '450',
    Price: '45m',
    State: 'Delta',
    City: 'Asaba',
    Location: 'Off Okpanam Road',
    ...values,
  };
  await page.getByLabel('State', { exact: true }).selectOption(State);
  for (const [label, value] of Object.entries(typed))
    await page.getByLabel(label, { exact: true }).fill(value);
}

/** Chooses files, and waits until each is stored or refused. */
export async function chooseFiles(page, files) {
  await page.getByLabel('Add photos or videos').setInputFiles(files);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
}
