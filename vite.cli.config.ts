import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** Each bundle lists the packages inside it, with their licences. */
export const license = { fileName: 'licenses.md' };

/** Everything but `dependencies` is bundled, so an installed package needs no React or Vite. */
export const serverBundling = {
  ssr: {
    noExternal: true,
    external: Object.keys(manifest.dependencies),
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
    license,
    // The router's "use client" means nothing here.
    rolldownOptions: {
      onLog: (level, log, show) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && show(level, log),
    },
  },
});
