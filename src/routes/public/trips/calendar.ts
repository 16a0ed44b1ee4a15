import { seatCalendar } from '../../../features/trips/booking/visitor.server.ts';
import { linkToken, page } from '../../handlers.server.ts';
import { calendarDownload } from '../../private-download.server.ts';
import type { Route } from './+types/calendar';

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) =>
  calendarDownload(await seatCalendar(ctx, linkToken(request))),
);
