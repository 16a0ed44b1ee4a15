import { expect, onTestFinished, test } from 'vitest';
import { emptyData } from '../support/data-folder.ts';
import { multipart } from '../support/http.ts';
import { startMinio, withoutMinio } from '../support/minio.ts';
import { expectFault, expectFormKept, expectReading, expectRecovery, serveSite } from './outage.ts';
import { photoFile } from './served.ts';

const DOWN = [503, 'The file store cannot be reached'];

test.skipIf(withoutMinio)(
  'a stopped object store refuses files, and all else goes on',
  async () => {
    const minio = await startMinio();
    onTestFinished(minio.close);
    const data = await emptyData();
    onTestFinished(data.remove);
    const site = await serveSite({ ...data.env, ...(await minio.bucket()) });
    const { call, as } = site;
    const cover = () => call(`GET ${site.first.media[0].url}`);

    await minio.stop();
    expectFault(await call('GET /api/health'), DOWN);
    expectFault(await site.publish(2), DOWN);
    expectFault(await call('POST /api/media', { as, body: multipart({ file: await photoFile(4) }) }), DOWN);
    expectFormKept(await site.listingForm(3), DOWN);
    expectFault(await cover(), DOWN);
    await expectReading(site);
    expect((await site.inquire()).status).toBe(201);

    await minio.start();
    expect((await cover()).status).toBe(200);
    await expectRecovery(site, 1);
  },
  300_000,
);
