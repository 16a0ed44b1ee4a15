import { readConfig, readEnvironment } from '../platform/config.ts';
import { openContext, type Context } from '../platform/context.ts';

/** Opens the site's data for one command, and closes it again. */
export async function withContext<T>(work: (ctx: Context) => Promise<T>): Promise<T> {
  const { ctx } = await openContext(readConfig(readEnvironment()));
  try {
    return await work(ctx);
  } finally {
    await ctx.db.destroy();
  }
}
