// Cuts two small files out of Plus Jakarta Sans, which are all that most pages need. Keep fonts.css in step.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const range = (first, last) =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const CUTS = [
  ['basic', 'latin', `${range(0x20, 0x7e)}\u00a0£©°²·×${range(0x2013, 0x2026)}`],
  ['naira', 'latin-ext', '₦ṢṣṄṅŃńǸǹ'],
];

for (const [name, from, letters] of CUTS) {
  const source = import.meta.resolve(
    `@fontsource-variable/plus-jakarta-sans/files/plus-jakarta-sans-${from}-wght-normal.woff2`,
  );
  const subset = await subsetFont(await readFile(new URL(source)), letters, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max: 800 } },
    keepFeatures: ['kern', 'tnum', 'liga', 'mark', 'ccmp'],
  });
  await writeFile(new URL(`../src/ui/fonts/${name}.woff2`, import.meta.url), subset);
}
