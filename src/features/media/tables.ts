export interface MediaRow {
  /** Random, and the name of the folder that holds its files. */
  id: string;
  type: 'image' | 'video';
  /** SHA-256 of the file as it was uploaded. */
  hash: string;
  /** The main file's name: the widest picture, or the video. */
  file: string;
  /** The widths of the `<width>.webp` files, separated by commas. */
  widths: string;
  width: number;
  height: number;
  colour: string;
  /** Why visitors may be unable to play a video: its codec, or a conversion that failed. */
  playback?: 'uncommon' | 'failed' | null;
  bytes: number;
  used_at: string;
}

declare module '../../platform/database.ts' {
  interface Tables {
    media: MediaRow;
  }
}
