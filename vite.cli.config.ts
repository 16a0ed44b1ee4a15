import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** Node takes a third of a second to find their hundreds of files. */
const MANY_MODULES = ['kysely', 'zod', 'libphonenumber-js'];

/** Everything but `dependencies` is bundled, so an installed package needs no React or Vite. */
export const serverBundling = {
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies).filter((name) => !MANY_MODULES.includes(name)),
  },
  define: { 'process.env.NODE_ENV': '"production"' },
} satisfies UserConfig;

export default defineConfig({
  ...serverBundling,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build/cli',
    target: 'node20',
    // The router's "use client" means nothing here.
    rolldownOptions: {
      onLog: (level, log, show) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && show(level, log),
    },
  },
});
