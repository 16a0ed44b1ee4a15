import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { PAGE_SIZE } from '../src/features/search/query.ts';
import { percentile, positiveNumber, type Figure } from './figures.ts';
import { ordinaryListing } from './ordinary-listings.ts';
import { audit, CATEGORIES, firstScreen } from './phone-browser.ts';
import { withServer, type Server } from './server.ts';

/** With fewer, cards near the first screen would share a picture, and the page would seem lighter. */
const FEWEST_PHOTOS = 8;

/** Fills a page of results, and returns the newest listing's id. */
async function publish(server: Server, photos: string[]): Promise<number> {
  const post = async <T>(path: string, body: FormData | string): Promise<T> => {
    const headers = {
      ...server.asAdmin,
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    };
    return JSON.parse(await server.send(path, { method: 'POST', headers, body })) as T;
  };
  const ids: string[] = [];
  for (const path of photos) {
    const form = new FormData();
    form.set('file', new File([await readFile(path)], 'photo'));
    ids.push((await post<{ id: string }>('/api/media', form)).id);
  }
  let newest = 0;
  for (let seed = 0; seed <= PAGE_SIZE; seed++) {
    const cover = seed % ids.length;
    const media = [...ids.slice(cover), ...ids.slice(0, cover)].slice(0, FEWEST_PHOTOS);
    const body = JSON.stringify({ ...ordinaryListing(seed), media });
    newest = (await post<{ id: number }>('/api/properties', body)).id;
  }
  return newest;
}

async function weights(url: string): Promise<Figure[]> {
  const kilobytes = (bytes: number[]): number => bytes.reduce((sum, size) => sum + size, 0) / 1000;
  const figures: Figure[] = [];
  for (const visit of ['4G', '3G', 'Save-Data'] as const) {
    const files = await firstScreen(url, visit);
    const name = `First screen of results, ${visit}`;
    const pictures = files.filter(({ type }) => type === 'image');
    figures.push(
      { name, value: kilobytes(files.map(({ bytes }) => bytes)), unit: 'KB', under: 300 },
      {
        name: `  of which ${pictures.length} pictures`,
        value: kilobytes(pictures.map(({ bytes }) => bytes)),
        unit: 'KB',
      },
    );
  }
  return figures;
}

async function scores(page: string, url: string, runs: number): Promise<Figure[]> {
  const audits: Awaited<ReturnType<typeof audit>>[] = [];
  for (let run = 0; run < runs; run++) audits.push(await audit(url));
  for (const fault of new Set(audits.flatMap(({ faults }) => faults))) console.log(`  ${page}: ${fault}`);
  const median = (key: string): number =>
    percentile(
      audits.map(({ values }) => values[key] ?? NaN),
      0.5,
    );
  return [
    ...CATEGORIES.map((category) => ({
      name: `${page}, ${category}`,
      value: median(category),
      unit: '',
      atLeast: category === 'performance' ? 95 : 100,
    })),
    { name: `${page}, largest contentful paint`, value: median('largest-contentful-paint'), unit: 'ms' },
    { name: `${page}, total blocking time`, value: median('total-blocking-time'), unit: 'ms' },
    {
      name: `${page}, layout shift × 1,000`,
      value: median('cumulative-layout-shift') * 1000,
      unit: '',
      under: 0.5,
    },
  ];
}

/** What a phone fetches for the first screen of results, and Lighthouse's scores, with real photographs. */
export async function phone(args: string[]): Promise<Figure[]> {
  const {
    values,
    positionals: [folder],
  } = parseArgs({
    args,
    allowPositionals: true,
    options: { runs: { type: 'string', default: '5' } },
  });
  if (!folder) {
    console.log('  Skipped: it needs a folder of photographs, as in "npm run bench -- phone FOLDER".');
    return [];
  }
  const runs = positiveNumber('--runs', values.runs);
  const names = (await readdir(folder)).filter((name) => /\.(jpe?g|png|webp|heic)$/i.test(name)).sort();
  if (names.length < FEWEST_PHOTOS)
    throw new Error(`${folder} has ${names.length} photographs, and at least ${FEWEST_PHOTOS} are needed`);

  return withServer([], async (server) => {
    const id = await publish(
      server,
      names.slice(0, PAGE_SIZE).map((name) => join(folder, name)),
    );
    const figures = await weights(`${server.url}/properties`);
    const pages = { Home: '/', Results: '/properties', Detail: `/properties/${id}` };
    for (const [page, path] of Object.entries(pages))
      figures.push(...(await scores(page, server.url + path, runs)));
    return figures;
  });
}
