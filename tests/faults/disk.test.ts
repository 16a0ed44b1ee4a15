import { sql } from 'kysely';
import { spawn } from 'node:child_process';
import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, ulo } from '../support/command.ts';
import { clientOf, multipart } from '../support/http.ts';
import { PASSWORD } from '../support/site.ts';
import { canMount, mountSmallDisk } from '../support/small-disk.ts';
import { expectFault, expectFormKept, expectReading, expectRecovery, serveSite } from './outage.ts';
import { inData, inquiry, photoFile, tusHeaders } from './served.ts';

const FULL = [507, 'disk is full'];

test.skipIf(!canMount())(
  'a full disk refuses writes, keeps pages, and needs no restart',
  async () => {
    const disk = mountSmallDisk();
    onTestFinished(disk.close);
    const site = await serveSite({ DATA_DIR: disk.folder });
    const { call, as, env } = site;
    const begin = () => call('POST /api/uploads', { as, headers: tusHeaders({ 'upload-length': '5' }) });
    const upload = (await begin()).headers.get('location');
    const resume = () =>
      call(`PATCH ${upload}`, {
        as,
        body: 'bytes',
        headers: tusHeaders({ 'upload-offset': '0', 'content-type': 'application/offset+octet-stream' }),
      });
    await inData(env, async ({ db }) => {
      // So that reading as staff tries to record the token's use.
      await db
        .updateTable('tokens')
        .set({ used_at: new Date(Date.now() - 3_600_000).toISOString() })
        .execute();
      // Room left in the log would let a few more writes through.
      await sql`pragma wal_checkpoint(truncate)`.execute(db);
    });

    await disk.fill();
    expectFault(await call('GET /api/health'), FULL);
    expectFault(await site.inquire(), FULL);
    expectFault(await site.publish(2), FULL);
    expectFault(await call('POST /api/media', { as, body: multipart({ file: await photoFile(4) }) }), FULL);
    expectFault(await call(`PATCH /api/properties/${site.first.id}`, { as, body: { title: 'Lost' } }), FULL);
    expectFault(await begin(), FULL);
    expectFault(await resume(), FULL);
    expectFault(await site.contact('/contact.data'), FULL);
    expectFormKept(await site.contact(), FULL);
    expectFormKept(await site.listingForm(3), FULL);
    const command = await ulo(['admin', 'create', '--email', 'second@example.com'], {
      env,
      stdin: `${PASSWORD}\n`,
    });
    expect(command).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*disk is full[^\n]*\n$/) });
    await expectReading(site);
    expect(await readdir(join(disk.folder, 'scratch'))).toEqual([]);
    expect(await readdir(join(disk.folder, 'media'))).toHaveLength(1);

    await disk.free();
    expect((await resume()).status).toBe(204);
    await expectRecovery(site);
  },
  300_000,
);

test.skipIf(!canMount())('a log file on the full disk costs only its lines', async () => {
  const disk = mountSmallDisk();
  onTestFinished(disk.close);
  const path = join(disk.folder, 'log');
  const log = await open(path, 'a');
  const env = { DATA_DIR: disk.folder, PORT: '0', HOST: '127.0.0.1' };
  const server = spawn(process.execPath, [BIN, 'serve'], {
    cwd: disk.folder,
    env,
    stdio: ['ignore', log.fd, log.fd],
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  await log.close();
  const address = async () => /running at (\S+)\n/.exec(await readFile(path, 'utf8'))?.[1];
  await expect.poll(address, { timeout: 100_000 }).toBeDefined();
  const call = clientOf(await address());
  const inquire = () => call('POST /api/inquiries', { body: inquiry('Is it still to let?') });

  await disk.fill();
  // More than fit in the log's last block.
  for (let attempt = 0; attempt < 30; attempt += 1) expectFault(await call('GET /api/health'), FULL);
  expect((await call('GET /')).status).toBe(200);
  await disk.free();
  expect((await inquire()).status).toBe(201);
});
