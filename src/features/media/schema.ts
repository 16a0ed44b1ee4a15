import { z } from 'zod';
import { mediaSrcset, mediaUrl, stillUrl, type Media } from './media.ts';

export const mediaOutput = z
  .strictObject({
    id: z.string(),
    type: z.enum(['image', 'video']),
    url: z.string(),
    srcset: z.string().describe('The photo, or the poster of a video, in each width.'),
    poster: z.string().nullable(),
    width: z.int(),
    height: z.int(),
    colour: z.string().describe('To show while the file loads.'),
  })
  .meta({ id: 'Media' });

export function toMediaOutput(media: Media): z.infer<typeof mediaOutput> {
  const { id, type, width, height, colour } = media;
  const poster = (type === 'video' && stillUrl(media, 960)) || null;
  return { id, type, url: mediaUrl(media), srcset: mediaSrcset(media), poster, width, height, colour };
}
