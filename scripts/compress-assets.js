// Compressing once at build time allows brotli's slowest, smallest setting.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

const folder = new URL('../build/client/assets/', import.meta.url);
const texts = (await readdir(folder)).filter((name) => /\.(js|css|svg)$/.test(name));

await Promise.all(
  texts.map(async (name) => {
    const content = await readFile(new URL(name, folder));
    await writeFile(new URL(`${name}.br`, folder), await promisify(brotliCompress)(content));
    await writeFile(new URL(`${name}.gz`, folder), await promisify(gzip)(content, { level: 9 }));
  }),
);
