// How a place holds media files: as they are, or each encrypted to a key that the passphrase opens.
// That key spares each file the passphrase's slow stretching.
import { hash, randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { namesOf, unlessMissing, type Storage } from '../storage/storage.ts';
import { decrypted, encrypted, encryptedSizes } from './encryption.ts';
import { unlessRefused } from './faults.ts';
import type { Place } from './place.ts';
import { measured, saveMeasured, type Bytes, type Measure } from './streams.ts';

export interface Pool {
  storage: Storage;
  /** The name and the size that a media file has in `storage`. */
  nameOf(key: string): string;
  sizeOf(bytes: number): number;
  encode(content: Bytes): Bytes;
  open(key: string): Promise<Bytes>;
}

export const PLAIN_POOL = 'pool';
export const keyFileOf = (folder: string): string => `${folder}.key.age`;
const KEY_FILE = /^(pool-[0-9a-f]{8})\.key\.age$/;

export function plainPool(place: Place): Pool {
  const storage = place.under(PLAIN_POOL);
  return {
    storage,
    nameOf: (key) => key,
    sizeOf: (bytes) => bytes,
    encode: (content) => content,
    open: (key) => storage.open(key),
  };
}

/** A media file's own name is its address on the site, where whoever read it could fetch a draft's photo. */
export function hiddenName(key: string): string {
  const name = hash('sha256', key);
  return `${name.slice(0, 2)}/${name}.age`;
}

async function encryptedPool(storage: Storage, identity: string): Promise<Pool> {
  const recipient = await (await import('age-encryption')).identityToRecipient(identity);
  return {
    storage,
    nameOf: hiddenName,
    sizeOf: await encryptedSizes(recipient),
    encode: (content) => encrypted(content, recipient),
    open: async (key) => decrypted(await storage.open(hiddenName(key)), identity),
  };
}

/** Each passphrase has a pool of its own. `shut` names the folders of those that the place's does not open. */
export async function encryptedPools(place: Place): Promise<{ opened: Pool[]; shut: string[] }> {
  const [opened, shut]: [Pool[], string[]] = [[], []];
  for (const file of (await namesOf(place.archives.files())).sort()) {
    const folder = KEY_FILE.exec(file)?.[1];
    if (!folder) continue;
    const identity =
      place.passphrase &&
      (await text(decrypted(await place.archives.open(file), place.passphrase)).catch(unlessRefused));
    if (identity) opened.push(await encryptedPool(place.under(folder), identity.trim()));
    else shut.push(folder);
  }
  return { opened, shut };
}

/** The pool that a new backup's files go to. */
export async function currentPool(place: Place): Promise<Pool> {
  if (!place.passphrase || place.isInDataDir) return plainPool(place);
  const [existing] = (await encryptedPools(place)).opened;
  if (existing) return existing;
  // Every release of the age program reads this kind of key.
  const identity = await (await import('age-encryption')).generateX25519Identity();
  const folder = `pool-${randomBytes(4).toString('hex')}`;
  const keyFile = encrypted([Buffer.from(`${identity}\n`)], place.passphrase);
  await place.archives.put(keyFileOf(folder), await buffer(keyFile as AsyncIterable<Buffer>));
  return encryptedPool(place.under(folder), identity);
}

export async function addToPool(
  pool: Pool,
  key: string,
  content: Bytes,
  workFolder: string,
): Promise<Measure> {
  const [path, facts] = [join(workFolder, 'file'), { bytes: 0, sha256: '' }];
  await saveMeasured(pool.encode(measured(content, facts)), path);
  await pool.storage.put(pool.nameOf(key), { path });
  // This renews the work folder's time, which keeps the sweep off it during a first upload of days.
  await rm(path);
  return facts;
}

/** Opens a media file from whichever pool has it, since files move when encryption is turned on. */
export async function poolReader(place: Place): Promise<(key: string) => Promise<Bytes>> {
  const [{ opened }, plain] = [await encryptedPools(place), plainPool(place)];
  return async (key) => {
    for (const pool of opened) {
      const content = await pool.open(key).catch(unlessMissing);
      if (content) return content;
    }
    return plain.open(key);
  };
}
