import type { Input } from './fields.ts';

/** A name that tempts a program, and that no browser fills in by itself. */
export const TRAP_FIELD = 'homepage_url';

export function fellIntoTrap(input: Input): boolean {
  return Boolean(input[TRAP_FIELD]);
}
