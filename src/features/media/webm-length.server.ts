import { open } from 'node:fs/promises';

const ID_BYTES = 4;
const SEGMENT_ID = 0x18538067;

/** Where the EBML element at `start` ends. Nothing if it leaves its length open. */
function elementEnd(head: Buffer, start: number): number | undefined {
  const at = start + ID_BYTES;
  const first = head[at];
  if (!first) return undefined;
  // The leading zeros of the first byte count the bytes that follow it.
  const width = Math.clz32(first) - 23;
  const bytes = [first & (0xff >> width), ...head.subarray(at + 1, at + width)];
  const isOpen = bytes.every((byte, index) => byte === (index === 0 ? 0xff >> width : 0xff));
  return isOpen ? undefined : at + width + bytes.reduce((length, byte) => length * 256 + byte);
}

/** Whether a WebM file is shorter than it says. A live recording states no length, and passes. */
export async function isWebmCutOff(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer: head } = await file.read(Buffer.alloc(256), 0, 256, 0);
    const segment = elementEnd(head, 0) ?? head.length;
    if (segment + ID_BYTES > head.length || head.readUInt32BE(segment) !== SEGMENT_ID) return false;
    return (elementEnd(head, segment) ?? 0) > (await file.stat()).size;
  } finally {
    await file.close();
  }
}
