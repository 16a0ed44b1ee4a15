import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { test } from '../support/site-test.ts';
import { zipOf } from '../support/zip.ts';

const MB = 1024 * 1024;
const SHEET = 'Title,Price,State\n3 bedroom flat for sale,45m,Lagos\n';

test(
  'the import forms have limits of their own, and name them',
  { timeout: 120_000 },
  async ({ site, agent, admin }) => {
    const send = (path, files) => site.call(`POST ${path}`, { as: agent, body: multipart(files) });
    // Past the limit for a photo, where another form would cut it short.
    const photos = new File([await zipOf({ 'A1.mp4': Buffer.alloc(45 * MB) })], 'photos.zip');
    const accepted = await send('/settings/import', { file: new File([SHEET], 'stock.csv'), photos });
    expect(accepted.status).toBe(303);

    const file = new File([Buffer.alloc(200 * MB + 1, 'a')], 'huge.csv');
    const refused = await send('/settings/import.data', { file });
    expect(refused.text).toContain('is larger than the limit of 200 MB for a spreadsheet');
    const buyers = await site.call('POST /settings/sales/import', { as: admin, body: multipart({ file }) });
    expect(buyers.text).toContain('is larger than the limit of 200 MB for a spreadsheet');
  },
);
