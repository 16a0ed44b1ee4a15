import { exportSubscribers } from '../../features/newsletter/subscribers.server.ts';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/subscribers-export.ts';

export const loader = page('admin', async ({ context: { ctx, actor } }: Route.LoaderArgs) => {
  const day = ctx.now().toISOString().slice(0, 10);
  return new Response(await exportSubscribers(ctx, actor), {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="subscribers-${day}.csv"`,
    },
  });
});
