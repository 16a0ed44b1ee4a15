import { createRequire } from 'node:module';

/** Loads a package at its first use. Each large one costs a server 5 to 20 MB and up to 0.1 s of its start. */
export function whenNeeded(name: string): unknown {
  return createRequire(import.meta.url)(name);
}
