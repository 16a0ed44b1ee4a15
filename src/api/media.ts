import { uploadMedia } from '../features/media/upload.server.ts';
import { mediaInput, mediaOutput, toMediaOutput } from '../features/media/schema.ts';
import type { ApiRoute } from './route.ts';

export const mediaRoutes: ApiRoute[] = [
  {
    method: 'POST',
    paths: ['/media'],
    summary: 'Store one photo or video, to name by its id in the `media` of a property.',
    access: 'staff',
    input: mediaInput,
    status: 201,
    output: mediaOutput,
    handle: async ({ ctx, actor, readInput }) =>
      toMediaOutput(await uploadMedia(ctx, actor, await readInput())),
  },
];
