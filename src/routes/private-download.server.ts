import type { CalendarFile } from '../features/leads/inspections/calendar.server.ts';
import { downloadHeaders, type Download } from '../lib/download.ts';
import { webStream } from '../lib/web-stream.server.ts';

export function privateDownload(file: Download): Response {
  const body = Buffer.isBuffer(file.content) ? new Uint8Array(file.content) : webStream(file.content);
  return new Response(body, { headers: downloadHeaders(file) });
}

export function calendarDownload({ content, contentType, filename }: CalendarFile): Response {
  const body = Buffer.from(content);
  return privateDownload({ content: body, bytes: body.length, type: contentType, name: filename });
}
