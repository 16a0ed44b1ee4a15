import { hash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** What is stored in a secret's place. Being random, it needs no slow hash. */
export function digest(secret: string): string {
  return hash('sha256', secret);
}
