import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { serveProcess } from '../support/command.ts';

const CONTENTS = ['LICENSE', 'README.md', 'assets', 'bin', 'build', 'deploy', 'docs', 'package.json', 'src'];
const LICENCES = {
  'build/server/licenses.md': /## kysely .*\n\nThe MIT License[^]*## react-dom /,
  'build/client/licenses.md': /## leaflet /,
  'assets/fonts/OFL.txt': /Open Font License/,
  'assets/fonts/NotoSans-OFL.txt': /Google.*Open Font License/s,
};

function checkContents(root) {
  assert.deepEqual(
    readdirSync(root)
      .filter((name) => name !== 'node_modules')
      .sort(),
    CONTENTS,
  );
  const sources = readdirSync(join(root, 'src'), { recursive: true }).filter((name) => name.includes('.'));
  assert.deepEqual(sources.sort(), [
    ...['carry-out', 'heic', 'libheif', 'memory-guard', 'photo', 'video'].map(
      (name) => `features/media/apart/${name}.js`,
    ),
    'ui/fonts/OFL.txt',
  ]);
  for (const [file, words] of Object.entries(LICENCES))
    assert.match(readFileSync(join(root, file), 'utf8'), words);
}

async function checkSite({ call }) {
  const get = async (path, type) => {
    const answer = await call(`GET ${path}`);
    assert.equal(answer.status, 200, path);
    assert.match(answer.headers.get('content-type'), type, path);
    return answer;
  };
  const [listing] = /\/properties\/\d+[\w-]*/.exec((await get('/properties', /html/)).text);
  const { text } = await get(listing, /html/);
  for (const [extension, type] of Object.entries({ js: /javascript/, css: /css/ })) {
    const paths = text.match(new RegExp(`/assets/[\\w.-]+\\.${extension}\\b`, 'g'));
    assert.ok(paths, `The page names no ${extension} file`);
    for (const path of new Set(paths)) await get(path, type);
  }
  const { text: styles } = await get(/\/assets\/[\w.-]+\.css/.exec(text)[0], /css/);
  await get(/\/assets\/[\w.-]+\.woff2/.exec(styles)[0], /font/);
  await get('/app/icon-192.png', /png/);
  const photo = await get(/\/media\/[\w/-]+\.webp/.exec(text)[0], /webp/);
  assert.equal((await sharp(photo.bytes).metadata()).format, 'webp');
  const preview = await get(/\/properties\/[\w-]+\/preview\.jpg[^"]*/.exec(text)[0], /jpeg/);
  assert.equal((await sharp(preview.bytes).metadata()).width, 1200);
}

/** `folder` is one in which `npm install` has put Ulo. */
export async function checkInstalled(folder) {
  checkContents(join(folder, 'node_modules/ulo'));
  const server = await serveProcess({ PORT: '0' }, ['--demo'], {
    bin: join(folder, 'node_modules/.bin/ulo'),
    cwd: folder,
  });
  try {
    await checkSite(server);
  } finally {
    const { code, stderr } = await server.stop();
    assert.equal(code, 0, stderr);
  }
}
