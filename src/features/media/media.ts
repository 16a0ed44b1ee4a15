import type { MediaRow } from './tables.ts';

/** What a page needs to show a photo or video. Addresses are derived, to keep page data small. */
export type Media = Pick<
  MediaRow,
  'id' | 'type' | 'file' | 'widths' | 'width' | 'height' | 'colour' | 'playback'
> & {
  /** Belongs to a listing's use of the file, so only a listing's media has one. */
  caption?: string;
};

/** The table also holds private files. Ask for these wherever an id comes from outside. */
export const SHOWN_TYPES = ['image', 'video'] as const;

export const MEDIA_COLUMNS = [
  'media.id',
  'media.type',
  'media.file',
  'media.widths',
  'media.width',
  'media.height',
  'media.colour',
  'media.playback',
] as const;

export function toMedia({ id, type, file, widths, width, height, colour, playback }: Media): Media {
  return { id, type, file, widths, width, height, colour, ...(playback && { playback }) };
}

export function mediaUrl({ id, file }: Media): string {
  return `/media/${id}/${file}`;
}

/** Where the store keeps the file at a media address. */
export function storageKey(url: string): string {
  return url.replace('/media/', '');
}

const widthsOf = ({ widths }: Media): string[] => (widths ? widths.split(',') : []);
const stillAt = ({ id }: Media, width: string): string => `/media/${id}/${width}.webp`;

export function mediaSrcset(media: Media): string {
  return widthsOf(media)
    .map((width) => `${stillAt(media, width)} ${width}w`)
    .join(', ');
}

/** The smallest still that fills `width`: the photo, or a video's poster if it has one. */
export function stillUrl(media: Media, width: number): string | undefined {
  const widths = widthsOf(media);
  const chosen = widths.find((each) => Number(each) >= width) ?? widths.at(-1);
  return chosen && stillAt(media, chosen);
}

/** The id in a media id, a media address, or a media object as the API gives it. */
export function mediaIdOf(value: unknown): string | undefined {
  const text = typeof value === 'object' && value !== null && 'id' in value ? value.id : value;
  return typeof text === 'string' ? /(?:^|\/media\/)([0-9a-f]{20})(?:$|\/)/.exec(text)?.[1] : undefined;
}
