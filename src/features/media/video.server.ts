import { errorCode } from '../../lib/errors.ts';
import { UnusableFile, type Converted } from './converted.ts';
import { isCutOff } from './video-length.server.ts';

const DAMAGED = 'is damaged or cut off; send it again from the original';

/** Copies the picture and sound into a new file at `target`, leaving the location and all other tags behind. */
export async function convertVideo(
  path: string,
  target: string,
  container: 'mp4' | 'webm',
): Promise<Converted> {
  // The reader below takes the end of a cut-off file for the end of the film.
  if (await isCutOff(path, container)) throw new UnusableFile(DAMAGED);
  const bunny = await import('mediabunny');
  const input = new bunny.Input({ source: new bunny.FilePathSource(path), formats: bunny.ALL_FORMATS });
  const format = container === 'webm' ? new bunny.WebMOutputFormat() : new bunny.Mp4OutputFormat();
  const output = new bunny.Output({ format, target: new bunny.FilePathTarget(target) });
  try {
    const track = await input.getPrimaryVideoTrack();
    if (!track) throw new UnusableFile(DAMAGED);
    const conversion = await bunny.Conversion.init({
      input,
      output,
      tracks: 'primary',
      tags: {},
      showWarnings: false,
    });
    if (!conversion.utilizedTracks.includes(track))
      throw new UnusableFile('uses a video format that browsers cannot play');
    await conversion.execute();

    const file = `video.${container}`;
    const [width, height] = [await track.getDisplayWidth(), await track.getDisplayHeight()];
    const files = [{ name: file, content: { path: target } }];
    return { type: 'video', file, widths: '', width, height, colour: '#16211c', files };
  } catch (error) {
    await output.cancel().catch(() => undefined);
    // An error with a code is the machine's (a full disk), not the file's.
    throw error instanceof UnusableFile || errorCode(error) ? error : new UnusableFile(DAMAGED);
  } finally {
    input.dispose();
  }
}
