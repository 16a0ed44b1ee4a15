// Home, results and detail have a weight budget, so the build keeps everything else out of them.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { BROWSING_PAGES, routeId } from './src/routes/pages.ts';

const fromSource = (path: string): string => resolve(import.meta.dirname, 'src', path);

/** Matches modules by the ends of their paths, without the extension. */
function named(...paths: string[]): RegExp {
  return new RegExp(`/(${paths.join('|')})\\.(tsx?|mjs)$`.replaceAll('/', '[\\\\/]'));
}

/**
 * Each group takes what its modules import, unless an earlier one has. A few files compress far better
 * than many. A module that two pages use belongs in an early group, or one page fetches the other's file.
 */
const groups = [
  { name: 'framework', test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: 'shared',
    test: named(
      'src/root',
      'client-action',
      'listing-card',
      'json-ld',
      'currency-choice',
      'map/point',
      'title-documents',
      'ui/(carousel|fields|spam-trap)',
      'icons/(chevron-left|chevron-right|check|key-round)',
    ),
  },
  {
    name: 'search',
    test: named(
      'search/(query|chips)',
      'state-options',
      'price-text',
      'sentence-input',
      'empty-state',
      'icons/search',
    ),
  },
  ...BROWSING_PAGES.map((page) => ({ name: page.bundle, test: named(routeId(page)) })),
];

/** Each would be a tiny file, named in the manifest for every page that needs it. */
const otherIcons = { name: 'icons', test: /lucide-react/, minShareCount: 2 };

const KEEP_THEIR_NAMES = [
  ...groups.map(({ name }) => name),
  ...BROWSING_PAGES.map((page) => basename(routeId(page))),
];

/** Every page fetches the router's manifest, which names the files of all the others. So those names are short. */
function fileName({ name, isDynamicEntry }: { name: string; isDynamicEntry: boolean }): string {
  return isDynamicEntry || KEEP_THEIR_NAMES.includes(name) ? 'assets/[name]-[hash].js' : 'assets/[hash:7].js';
}

export function browsingScripts(): Plugin {
  return {
    name: 'browsing-scripts',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    outputOptions: (options) => ({
      ...options,
      codeSplitting: { groups: [...groups, otherIcons] },
      entryFileNames: fileName,
      chunkFileNames: fileName,
    }),
    // The router's package names only its development build, whose warnings put the home page over budget.
    resolveId: {
      filter: { id: /^react-router(\/dom)?$/ },
      async handler(source, importer) {
        const found = await this.resolve(source, importer);
        return found && { ...found, id: found.id.replace('/dist/development/', '/dist/production/') };
      },
    },
  };
}

function addWithImports(file: string, found: Set<string>): void {
  if (found.has(file) || file.endsWith('.server.ts') || !existsSync(file)) return;
  found.add(file);
  const imports = readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g);
  for (const [, path = ''] of imports) addWithImports(resolve(dirname(file), path), found);
}

/** Has Tailwind fill root.css from those pages and their imports alone. Other pages add other-pages.css. */
export function browsingStyles(): Plugin {
  return {
    name: 'browsing-styles',
    enforce: 'pre',
    transform: {
      // With ?url, the module is a script that gives the address.
      filter: { id: /src\/root\.css(?!\?url)/ },
      handler(css) {
        const files = new Set<string>();
        for (const entry of ['root', ...BROWSING_PAGES.map(routeId)])
          addWithImports(fromSource(`${entry}.tsx`), files);
        const sources = [...files].map((file) => `@source ${JSON.stringify(file.replaceAll('\\', '/'))};`);
        return { code: [css, ...sources].join('\n'), map: null };
      },
    },
  };
}
