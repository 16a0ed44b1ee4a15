// A request that hangs fails its test at the time limit.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { apiRoutes } from '../../src/api/routes.ts';
import { DEFAULT_QUERY } from '../../src/features/search/query.ts';
import { seededRandom } from '../../src/lib/random.ts';
import { prepare, ROWS, send } from '../support/access/requests.ts';
import { setScene } from '../support/access/scene.ts';
import { BROKEN_BODIES, ENCODED, STRUCTURES, TEXTS } from '../support/bad-values.ts';
import { startSite } from '../support/site.ts';

/** Raise it for a deeper search: BAD_INPUT_ROUNDS=10. */
const ROUNDS = Number(process.env.BAD_INPUT_ROUNDS ?? 1);
const TRIES_PER_FIELD = 4;
const PAGE_PARAMETERS = [
  ...Object.keys(DEFAULT_QUERY),
  ...'token next id ids view phone part v period reply added created owner availability'.split(' '),
  ...'folder stage overdue weeks sort property day private_notes status sheet _routes'.split(' '),
];
const COOKIES = ['device', 'flash', 'shortlist', 'version'];

let site;
let scene;
beforeAll(async () => {
  site = await startSite({ RATE_LIMIT: 'off' });
  scene = await setScene(site);
});
afterAll(() => site.close());

const times = (count, make) => Array.from({ length: count * ROUNDS }, (_, index) => make(index));
const described = (attempt) => JSON.stringify(attempt).replace(/x{50,}/g, 'x…');

/** A form can send a list or a group where one value belongs, and JSON can send anything. */
function wrongFields(random, { isApi, fields }, route) {
  if (!fields) return [];
  const isJson = isApi && !Object.values(fields).some((value) => value instanceof File);
  const names = new Set([...Object.keys(fields), ...Object.keys(route?.input?.shape ?? {})]);
  return [...names].flatMap((name) => {
    const shapes = isJson
      ? STRUCTURES.map((value) => ({ [name]: value }))
      : [
          { [name]: ['1', '2'] },
          { [name]: undefined, [`${name}[toString]`]: '1' },
          { [name]: new File(['?'], '') },
        ];
    const texts = TEXTS.map((value) => ({ [name]: value }));
    return times(name in fields && name !== 'intent' ? TRIES_PER_FIELD : 2, (attempt) => ({
      fields: { ...fields, ...random.pick(attempt % 2 ? shapes : texts) },
    }));
  });
}

function wrongAddresses(random, row, { path, method }, route) {
  const [pattern, bare] = [row.split(' ')[1], path.split('?')[0]];
  const withQuery = (names) => `${bare}?${names.map((name) => `${name}=${random.pick(ENCODED)}`).join('&')}`;
  const parameter = /\{\w+\}|:\w+|\*/;
  return [
    ...times(parameter.test(pattern) ? 3 : 0, () => pattern.replace(parameter, random.pick(ENCODED))),
    // The API refuses the first bad parameter, which would hide the others. Pages drop each.
    ...Object.keys(route?.query ?? {}).flatMap((name) => times(2, () => withQuery([name]))),
    ...times(route ? 0 : method === 'GET' ? 3 : 1, () => withQuery(PAGE_PARAMETERS)),
  ].map((wrong) => ({ path: wrong }));
}

function wrongHeaders(random, token) {
  const names = ['idempotency-key', 'accept-encoding', 'if-none-match', 'range', 'referer', 'x-request-id'];
  const cookies = COOKIES.map((name) => `${name}=${random.pick(ENCODED)}`);
  return {
    ...Object.fromEntries(names.map((name) => [name, random.pick(ENCODED)])),
    cookie: [`token=${token ?? random.pick(ENCODED)}`, ...cookies, '=', '"'].join('; '),
  };
}

test.each(Object.keys(ROWS))('%s refuses bad input without a fault', async (row) => {
  const random = seededRandom([...row].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
  const route = apiRoutes.find(({ method, paths }) => paths.some((path) => row === `${method} /api${path}`));
  const request = await prepare(row, scene);
  // Its own account, since some rows sign it out or delete it.
  const as = request.fields ? await site.account('admin') : scene.admin;
  const check = (attempt, { status }) => expect.soft(status, described(attempt)).toBeLessThan(500);

  for (const [type, body] of times(request.fields ? 3 : 0, () => random.pick(BROKEN_BODIES))) {
    const headers = { 'content-type': type };
    check([type, body], await site.call(`${request.method} ${request.path}`, { as, headers, body }));
  }
  for (const attempt of [
    ...wrongAddresses(random, row, request, route),
    ...wrongFields(random, request, route),
    { headers: wrongHeaders(random, as.token) },
  ])
    check(attempt, await send(site, { ...request, ...attempt }, as));
  const asVisitor = { headers: wrongHeaders(random) };
  check(asVisitor, await send(site, { ...request, ...asVisitor }));
});

test('every broken body is refused, by pages and the API, from staff and visitors', async () => {
  for (const [type, body] of BROKEN_BODIES) {
    for (const path of ['/api/media', '/api/inquiries', '/contact', '/properties/new', '/settings/import']) {
      const as = /inquiries|contact/.test(path) ? undefined : scene.agent;
      const { status } = await site.call(`POST ${path}`, { as, body, headers: { 'content-type': type } });
      expect.soft([400, 413], described([path, type, body])).toContain(status);
    }
  }
});

test('the routes outside the table refuse bad input without a fault', async () => {
  const { media } = await site.listing(scene.agent);
  const tus = { 'tus-resumable': '1.0.0', 'upload-length': '1000' };
  const piece = {
    'tus-resumable': '1.0.0',
    'upload-offset': '0',
    'content-type': 'application/offset+octet-stream',
  };
  const started = await site.call('POST /api/uploads', { as: scene.agent, headers: tus });
  const upload = started.headers.get('location');
  expect(started.status).toBe(201);
  for (const bad of ENCODED) {
    const attempts = [
      ...['/media/', '/assets/', '/version/', '/version/lite?to=/', '/version/full?to[]=', '/.data?_routes=']
        .concat('/__manifest?version=', `${media[0].url}/`, '/_root.data?_routes=')
        .map((start) => [`GET ${start}${bad}`]),
      ...['range', 'if-range', 'if-modified-since', 'if-match'].map((name) => [
        `GET ${media[0].url}`,
        { range: 'bytes=99999999-', [name]: name === 'range' ? `bytes=${bad}` : bad },
      ]),
      [`POST /taps/${bad}/calls`, { 'content-type': 'text/ping' }, bad],
      ['POST /taps/1/whatsapp', { 'content-type': bad, cookie: `token=${bad}` }, bad],
      ...['HEAD', 'PATCH', 'DELETE'].map((method) => [`${method} /api/uploads/${bad}`, piece]),
      ...['upload-length', 'upload-metadata', 'upload-defer-length', 'upload-concat', 'tus-resumable'].map(
        (name) => ['POST /api/uploads', { ...tus, [name]: bad }],
      ),
      ...['upload-offset', 'upload-length', 'content-type'].map((name) => [
        `PATCH ${upload}`,
        { ...piece, [name]: bad },
        bad,
      ]),
      ...['PUT', 'OPTIONS', 'HEAD'].map((method) => [`${method} /${bad}`]),
    ];
    for (const [line, headers, body] of attempts) {
      const { status } = await site.call(line, { as: scene.agent, headers, body });
      expect.soft(status, described([line, headers])).toBeLessThan(500);
    }
  }
});
