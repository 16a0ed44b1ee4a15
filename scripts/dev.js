import { createServer } from 'vite';

const vite = await createServer({ server: { middlewareMode: true }, appType: 'custom' });
const { serve } = await vite.ssrLoadModule('/src/server/serve.ts');
await serve({ demo: true, vite });
