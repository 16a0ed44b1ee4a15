import { formatNumber, plural } from '../../lib/text.ts';
import type { Manifest } from '../../platform/backup/manifest.ts';

export function formatBytes(bytes: number): string {
  return bytes >= 1e9
    ? `${formatNumber(bytes / 1e9, 1)} GB`
    : `${formatNumber(Math.max(0.1, bytes / 1e6), 1)} MB`;
}

export function contentsOf({ tables, media }: Manifest): string {
  const rows = tables.reduce((sum, table) => sum + table.rows, 0);
  return `${plural(rows, 'row')} and ${plural(media.files, 'media file')}`;
}
