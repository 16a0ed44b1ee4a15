import { z } from 'zod';
import { isUpload, type Upload } from '../../lib/upload.ts';
import { mediaSrcset, mediaUrl, stillUrl, type Media } from './media.ts';

/** Exactly one file. */
export const oneFile = z
  .custom<Upload>(isUpload, {
    error: ({ input }) => {
      if (Array.isArray(input)) return 'Send one file at a time';
      return input ? 'Value must be a file' : 'No selected File!';
    },
  })
  .meta({ type: 'string', format: 'binary' });

export const mediaInput = z.object({ file: oneFile });

export const mediaOutput = z
  .strictObject({
    id: z.string(),
    type: z.enum(['image', 'video']),
    url: z.string(),
    srcset: z.string().describe('The photo, or the poster of a video, in each width.'),
    poster: z.string().nullable(),
    caption: z.string().optional().describe('Only on a property’s media, when it has one.'),
    width: z.int(),
    height: z.int(),
    colour: z.string().describe('To show while the file loads.'),
  })
  .meta({ id: 'Media' });

export function toMediaOutput(media: Media): z.infer<typeof mediaOutput> {
  const { id, type, width, height, colour, caption } = media;
  const poster = (type === 'video' && stillUrl(media, 960)) || null;
  return {
    id,
    caption,
    type,
    url: mediaUrl(media),
    srcset: mediaSrcset(media),
    poster,
    width,
    height,
    colour,
  };
}

export type MediaOutput = z.infer<typeof mediaOutput>;
