import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { browsingScripts, browsingStyles } from './vite.browsing.ts';
import { forOldBrowsers, SCRIPTED_BROWSERS, STYLED_BROWSERS } from './vite.old-browsers.ts';
import { plainServerText, SERVER_ENTRIES, serverBundling, serverFiles } from './vite.server.ts';

export default defineConfig(({ command }) => ({
  plugins: [
    browsingScripts(),
    browsingStyles(),
    serverFiles(),
    plainServerText(),
    tailwindcss(),
    reactRouter(),
  ],
  css: { postcss: { plugins: forOldBrowsers } },
  build: {
    cssTarget: STYLED_BROWSERS,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Each bundle lists the packages inside it, with their licences.
    license: { fileName: 'licenses.md' },
    // Slower than Vite's own minifier, and about 1% smaller. The plugin reads these only from here.
    minify: 'terser',
    terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 } },
  },
  // A target above would be added to the server's, whose private fields would then become slow WeakMaps.
  environments: {
    client: { build: { target: SCRIPTED_BROWSERS } },
    ssr: { build: { target: 'node20', minify: false, rollupOptions: { input: SERVER_ENTRIES } } },
  },
  ...(command === 'build' && serverBundling),
}));
