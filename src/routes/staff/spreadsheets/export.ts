import { exportRecords } from '../../../features/spreadsheets/exporting/export.server.ts';
import { isoDay } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { yesOrNo } from '../../../lib/fields.ts';
import { valueOf } from '../../../lib/reading.ts';
import { webStream } from '../../../lib/web-stream.server.ts';
import { EXPORT_TYPES, exportFormat } from '../../../platform/sheets/export-table.ts';
import { page } from '../../handlers.server.ts';
import { download } from '../download.server.ts';
import type { Route } from './+types/export';

export const loader = page('admin', async ({ url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const format = exportFormat(params.file);
  const records = (['properties', 'inquiries'] as const).find((name) => params.file === `${name}.${format}`);
  if (!format || !records) throw new Refusal('not_found', 'There is no such export');
  const privateNotes = valueOf(yesOrNo.read(url.searchParams.get('private_notes') ?? ''));
  const { content } = await exportRecords(ctx, actor, { records, format, privateNotes });
  return download(webStream(content), EXPORT_TYPES[format], `${records}-${isoDay(ctx.now())}.${format}`);
});
