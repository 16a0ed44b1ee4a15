import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

test('health answers 200 once the site is ready', async ({ site }) => {
  expect(await site.call('GET /api/health')).toMatchObject({ status: 200, body: { status: 'ok' } });
});
