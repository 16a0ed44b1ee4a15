import { expect, test } from 'vitest';
import { trustMarkedScripts } from './content-policy.ts';
import { createPageCache } from './page-cache.ts';

const body = Buffer.alloc(20_000);
const render = () => Promise.resolve({ body });

async function keep(cache, key) {
  await cache.findOrRender(key, 1, render);
  await cache.findOrRender(key, 1, render);
}

test('misses that come together render once, unless a change came between them', async () => {
  const cache = createPageCache(() => 0);
  let renders = 0;
  const numbered = () => Promise.resolve({ body, number: ++renders });
  const pages = await Promise.all(
    [1, 1, 1, 2].map((revision) => cache.findOrRender('/', revision, numbered)),
  );
  expect(pages.map(({ number }) => number)).toEqual([1, 1, 1, 2]);
});

test('a failed rendering is tried again', async () => {
  const cache = createPageCache(() => 0);
  await expect(cache.findOrRender('/', 1, () => Promise.reject(new Error('Down')))).rejects.toThrow('Down');
  expect(await cache.findOrRender('/', 1, render)).toEqual({ body });
});

test('one-off searches are not kept and displace nothing', async () => {
  const cache = createPageCache(() => 0);
  await keep(cache, '/');
  for (let n = 0; n < 5000; n++) await cache.findOrRender(`/?${n}`, 1, render);
  expect([cache.mayHave('/'), cache.mayHave('/?4999')]).toEqual([true, false]);
});

test('a first request is remembered through 8,000 others, but not for ever', async () => {
  const cache = createPageCache(() => 0);
  const keptAfter = async (key, others) => {
    await cache.findOrRender(key, 1, render);
    for (let n = 0; n < others; n++) await cache.findOrRender(`br full /properties?q=${key}${n}`, 1, render);
    await cache.findOrRender(key, 1, render);
    return cache.mayHave(key);
  };
  expect([await keptAfter('/a', 8000), await keptAfter('/b', 15_000)]).toEqual([true, false]);
});

test('at most 8 MB is kept', async () => {
  const cache = createPageCache(() => 0);
  const keys = Array.from({ length: 3000 }, (_, n) => `/${n}`);
  for (const key of keys) await keep(cache, key);
  const bytes = keys.filter((key) => cache.mayHave(key)).length * body.length;
  expect(bytes).toBeGreaterThan(2 ** 21);
  expect(bytes).toBeLessThan(2 ** 23);
});

test('pages that are a minute old make way for the next, though there is room', async () => {
  let now = 0;
  const cache = createPageCache(() => now);
  await keep(cache, '/old');
  now = 1;
  await keep(cache, '/newer');
  now = 60_000;
  await keep(cache, '/next');
  expect(['/old', '/newer', '/next'].map(cache.mayHave)).toEqual([false, true, true]);
});

test('a script without the secret mark is not trusted', () => {
  const others = '<script>b()</script><script nonce="guess">c()</script>';
  const page = trustMarkedScripts(
    Buffer.from(`<link nonce="n"/>₦<script nonce="n" async="">a()</script>${others}`),
    'n',
  );
  expect(page.body.toString()).toBe(`<link/>₦<script async="">a()</script>${others}`);
  expect(page.scripts).toHaveLength(1);
});
