import { Readable } from 'node:stream';

/** Few enough that their objects die young. Each part is compressed while the next is read. */
const AT_ONCE = 50;

/**
 * A list, or if it is long its JSON as a stream. `read` may leave out an id. The first part is read before the
 * answer begins, so that a database that is down gets its usual error.
 */
export async function listInParts<Item>(
  ids: number[],
  read: (ids: number[]) => Promise<Item[]>,
): Promise<Item[] | Readable> {
  const first = await read(ids.slice(0, AT_ONCE));
  if (ids.length <= AT_ONCE) return first;

  async function* parts(): AsyncGenerator<string> {
    let separator = '';
    yield '[';
    for (let at = 0; at < ids.length; at += AT_ONCE) {
      const items = at === 0 ? first : await read(ids.slice(at, at + AT_ONCE));
      if (items.length === 0) continue;
      yield separator + JSON.stringify(items).slice(1, -1);
      separator = ',';
    }
    yield ']';
  }
  return Readable.from(parts(), { objectMode: false });
}
