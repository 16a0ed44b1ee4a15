import type { Command } from 'commander';
import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets garbage reach three times the live heap. This sets no ceiling, so large jobs still fit. */
const HEAP_GROWTH = '--heap-growing-percent=10';
/**
 * V8 compiles a pattern at its first use, while every visitor waits. Optimising the readers' long ones takes half a
 * second and 20 MB, and makes them only a quarter faster.
 */
const PLAIN_PATTERNS = '--no-regexp-optimization --no-regexp-peephole-optimization';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('migrate the database and serve the site')
    .option('--demo', 'load the sample catalogue, if the database is new')
    .action(async (options: { demo?: boolean }) => {
      for (const flags of [HEAP_GROWTH, PLAIN_PATTERNS]) setFlagsFromString(flags);
      // Loaded here, so that other commands start without the web server.
      const { serve } = await import('../server/serve.ts');
      await serve(options);
    });
}
