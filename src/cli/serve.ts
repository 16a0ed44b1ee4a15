import type { Command } from 'commander';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('migrate the database and serve the site')
    .option('--demo', 'load the sample catalogue, if the database is new')
    .action(async (options: { demo?: boolean }) => {
      // Loaded here, so that other commands start without the web server.
      const { serve } = await import('../server/serve.ts');
      await serve(options);
    });
}
