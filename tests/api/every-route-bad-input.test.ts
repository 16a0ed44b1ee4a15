import { afterAll, beforeAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/random.ts';
import { prepare, ROWS, send } from '../support/access/requests.ts';
import { setScene } from '../support/access/scene.ts';
import { startSite } from '../support/site.ts';

const TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '-1',
  '1e309',
  '99999999999999999999',
  '[',
  '{"a":1}',
  '[[]]',
  'constructor',
  '🏠\ud83c',
  'x'.repeat(70_000),
];
const STRUCTURES = [null, true, 2 ** 63, -0.5, [], [[]], ['a', 'b'], {}, { toString: 1 }, [{ id: {} }]];
const TRIES_PER_FIELD = 5;

let site;
let scene;
beforeAll(async () => {
  site = await startSite({ RATE_LIMIT: 'off' });
  scene = await setScene(site);
});
afterAll(() => site.close());

/** A form can send a list or a group where one value belongs, and JSON can send anything. */
function wrongValues(random, { isApi, fields }, name) {
  const isJson = isApi && !Object.values(fields).some((value) => value instanceof File);
  const shapes = isJson
    ? STRUCTURES.map((value) => ({ [name]: value }))
    : [
        { [name]: ['1', '2'] },
        { [name]: undefined, [`${name}[toString]`]: '1' },
        { [name]: new File(['?'], '') },
      ];
  const texts = TEXTS.map((value) => ({ [name]: value }));
  return Array.from({ length: TRIES_PER_FIELD }, (_, attempt) => random.pick(attempt % 2 ? shapes : texts));
}

test.each(Object.keys(ROWS))('%s refuses bad input without a fault', async (row) => {
  const random = seededRandom([...row].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  // Its own account, since some rows sign it out or delete it.
  const as = await site.account('admin');
  const request = await prepare(row, scene);
  const attempts = [
    ...['%00', '1e309', '99999999999999999999'].map((bad) => ({
      path: request.path
        .replace(/\/\d+(?=\/|$)/, `/${bad}`)
        .replace(/(\?.*)?$/, `?page=${bad}&token=${bad}&q=${bad}&id=${bad}`),
    })),
    ...Object.keys(request.fields ?? {}).flatMap((name) =>
      wrongValues(random, request, name).map((wrong) => ({ fields: { ...request.fields, ...wrong } })),
    ),
  ];
  for (const attempt of attempts) {
    const { status } = await send(site, { ...request, ...attempt }, as);
    expect(status, JSON.stringify(attempt).replace(/x{50,}/, 'x…')).toBeLessThan(500);
  }
});
