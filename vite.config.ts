import { reactRouter } from '@react-router/dev/vite';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'vite';
import { browsingScripts, browsingStyles } from './vite.browsing.ts';
import { license, serverBundling } from './vite.cli.config.ts';

export default defineConfig(({ command }) => ({
  plugins: [browsingScripts(), browsingStyles(), tailwindcss(), reactRouter()],
  build: { assetsInlineLimit: 0, reportCompressedSize: false, license },
  ...(command === 'build' && serverBundling),
}));
