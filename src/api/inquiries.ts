import { z } from 'zod';
import { listInquiries } from '../features/inquiries/inbox.server.ts';
import { readFolder, type Inquiry } from '../features/inquiries/inquiry.ts';
import { inquiryInput, inquiryOutput, sentOutput } from '../features/inquiries/schema.server.ts';
import { sendInquiry } from '../features/inquiries/send.server.ts';
import { PAGING_PARAMETERS, readPaging, setPagingHeaders } from './paging.ts';
import type { ApiRoute, Call } from './route.ts';

export const inquiryRoutes: ApiRoute[] = [
  {
    method: 'POST',
    paths: ['/inquiries'],
    summary:
      'Send an inquiry. It needs email, phone, whatsapp and user_type; with a property_id, any one of the first three.',
    access: 'public',
    input: inquiryInput,
    status: 201,
    output: sentOutput,
    handle: async ({ ctx, actor, readInput, client, idempotencyKey }) =>
      sendInquiry(ctx, actor, await readInput(), { client, idempotencyKey }),
  },
  {
    method: 'GET',
    paths: ['/inquiries'],
    summary: 'List inquiries, newest first. An agent gets their own and the unassigned.',
    access: 'staff',
    query: { folder: '`all` (the default, without spam), `unread` or `spam`.', ...PAGING_PARAMETERS },
    output: z.array(inquiryOutput),
    handle: async (call: Call): Promise<Inquiry[]> => {
      const paging = readPaging(call);
      const folder = readFolder(call.url.searchParams.get('folder'));
      const { inquiries, total } = await listInquiries(call.ctx, call.actor, { folder, ...paging });
      setPagingHeaders(call, { ...paging, total }, { folder });
      return inquiries;
    },
  },
];
