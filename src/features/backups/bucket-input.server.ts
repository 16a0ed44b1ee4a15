// Reads a bucket's details as an owner copies them from a provider's pages.
import { z } from 'zod';
import { optional, parseInput, required, type Input, type Rule } from '../../lib/fields.ts';
import { isLoopback } from '../../lib/network.ts';
import { accept, refuse } from '../../lib/reading.ts';
import type { BucketSettings } from '../../platform/backup/settings.ts';
import { S3_RULES } from '../../platform/storage/s3-config.ts';

const DEFAULT_FOLDER = 'ulo-backups';

const endpoint: Rule<string> = {
  read(text) {
    // Backblaze shows its endpoints without a scheme.
    const address = /^[\w.-]+\.[a-z]{2,}(?:[:/]|$)/i.test(text) ? `https://${text}` : text;
    const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
    if (!url || url.username || url.password || url.search || text.length > 300)
      return refuse(
        'Enter only the endpoint, such as s3.us-west-004.backblazeb2.com, in at most 300 characters',
      );
    if (url.protocol === 'http:' && !isLoopback(url.hostname))
      return refuse('Begin it with https://, since backups are never sent over plain http');
    return accept(url.origin + url.pathname.replace(/\/$/, ''));
  },
};

const secretKey: Rule<string> = {
  read: (text) =>
    /^[!-~]{1,1000}$/.test(text)
      ? accept(text)
      : refuse('Enter the secret key alone, with no spaces, in at most 1,000 characters'),
};

const bucketInput = z.object({
  endpoint: required(endpoint, 'Enter the endpoint'),
  region: optional(S3_RULES.region),
  bucket: required(S3_RULES.bucket, 'Enter the bucket’s name'),
  folder: optional(S3_RULES.prefix),
  key_id: required(S3_RULES.keyId, 'Enter the key ID'),
  bucket_password: optional(secretKey),
});

/** Amazon, Backblaze and Wasabi name it in the endpoint. Most others take the first of Amazon's. */
function regionOf(address: string): string {
  return /\/s3[.-]([a-z]{2}(?:-[a-z]+)+-\d+)\./.exec(address)?.[1] ?? 'us-east-1';
}

/** The secret is undefined where it was left blank. */
export function readBucketInput(input: Input): { settings: BucketSettings; secret: string | undefined } {
  const { bucket_password, region, folder, bucket, key_id, ...given } = parseInput(bucketInput, input);
  // Cloudflare ends the address with the bucket's name, and DigitalOcean begins it so.
  const url = new URL(given.endpoint);
  const labels = url.hostname.split('.');
  if (labels.length > 3 && labels[0] === bucket) url.hostname = labels.slice(1).join('.');
  const address = url.origin + (url.pathname === `/${bucket}` ? '' : url.pathname.replace(/\/$/, ''));
  return {
    settings: {
      endpoint: address,
      region: region?.toLowerCase() ?? regionOf(address),
      bucket,
      folder: folder?.replace(/^\/|\/$/g, '') ?? DEFAULT_FOLDER,
      key_id,
    },
    secret: bucket_password ?? undefined,
  };
}
