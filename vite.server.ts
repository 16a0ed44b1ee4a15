// The pages and the command are built together, so that a server holds one copy of the code that they share.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import { parseSync, Visitor, type Plugin, type UserConfig } from 'vite';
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

/** Smaller files are not worth the time that Terser adds to a build. */
const LARGE_FILE = 400_000;
const WIDE_LETTER = /[\u0100-\uffff]/;

/** Says two things in another way, with the same meaning. */
export function rephrased(code: string): string {
  const edits: { start: number; end: number; text: string }[] = [];
  new Visitor({
    // Node 20 makes a new hidden class each time that it runs `{ ...old, more }`, which the router does for every
    // route on every page. After `...null` it does not, and is twenty times quicker.
    ObjectExpression({ properties: [first, second] }) {
      if (first?.type === 'SpreadElement' && second)
        edits.push({ start: first.start, end: first.start, text: '...null, ' });
    },
    // In raw text, Terser can escape a letter only once it stands in an ordinary string.
    TaggedTemplateExpression({ tag, quasi }) {
      if (code.slice(tag.start, tag.end) !== 'String.raw') return;
      for (const { start, end, value } of quasi.quasis)
        if (WIDE_LETTER.test(value.raw)) edits.push({ start, end, text: `\${${JSON.stringify(value.raw)}}` });
    },
  }).visit(parseSync('server.js', code).program);
  edits.sort((a, b) => a.start - b.start);
  const parts = edits.map(({ start, text }, at) => code.slice(edits[at - 1]?.end, start) + text);
  return parts.join('') + code.slice(edits.at(-1)?.end);
}

/**
 * V8 keeps each script's whole text, at two bytes a letter if one letter needs them. This escapes such letters
 * and drops comments. Names and lines stay, for stack traces. It comes last, since the bundler would drop `...null`.
 */
export function plainServerText(): Plugin {
  const format = { ascii_only: true, beautify: true, indent_level: 0 };
  return {
    name: 'plain-server-text',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'ssr',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        file.code = rephrased(file.code);
        if (file.code.length < LARGE_FILE) continue;
        const { code } = await minify(file.code, { module: true, compress: false, mangle: false, format });
        file.code = code ?? file.code;
      }
    },
  };
}
