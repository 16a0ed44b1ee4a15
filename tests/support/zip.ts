import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';

/** A ZIP of `{ name: content }`, not compressed, so that a test can find and alter its bytes. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}
