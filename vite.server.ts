// The pages and the command are built together, so that a server holds one copy of the code that they share.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** Changes with any code that a listing's search columns come from. Listings are then read again. */
function readersDigest(): string {
  const hash = createHash('sha256');
  for (const folder of ['src/domain', 'src/features/listings/store', 'src/lib']) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((name) => /(?<!\.test)\.ts$/.test(name)).sort())
      hash.update(readFileSync(join(folder, file)));
  }
  return hash.digest('hex').slice(0, 8);
}

/** Everything but `dependencies` is bundled, so an installed package needs no React or Vite. */
export const serverBundling = {
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies),
  },
  define: {
    'process.env.NODE_ENV': '"production"',
    'process.env.READERS_DIGEST': JSON.stringify(readersDigest()),
  },
} satisfies UserConfig;

export const SERVER_ENTRIES = { index: 'virtual:react-router/server-build', cli: 'src/cli/main.ts' };

/** The router would name both entries index.js. */
export function serverFiles(): Plugin {
  return {
    name: 'server-files',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'ssr',
    outputOptions: (options) => ({ ...options, entryFileNames: '[name].js' }),
  };
}
