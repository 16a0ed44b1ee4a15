#!/usr/bin/env node
import { existsSync } from 'node:fs';
import './check-node.js';

const program = new URL('../build/server/cli.js', import.meta.url);
if (!existsSync(program)) {
  console.error('Ulo is not built yet: run "npm start" or "npm run build" first.');
  process.exit(1);
}
await import(program.href);
