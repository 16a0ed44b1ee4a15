// Cuts the naira sign out of Plus Jakarta Sans, so a price does not cost the whole latin-ext file.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const source = import.meta
  .resolve('@fontsource-variable/plus-jakarta-sans/files/plus-jakarta-sans-latin-ext-wght-normal.woff2');
const subset = await subsetFont(await readFile(new URL(source)), '₦ṢṣṄṅŃńǸǹ', { targetFormat: 'woff2' });
await writeFile(new URL('../src/ui/fonts/naira.woff2', import.meta.url), subset);
