// Sets are stored as bits, so that one narrow index can filter and count them. A name's bit is its
// place in these lists: once released, add names only at the end of a list, up to 52 of them.
import { TITLE_KIND_NAMES } from '../listings/title-documents.ts';
import { AMENITIES, PROPERTY_TYPES, SUB_TYPE_NAMES } from '../listings/vocabulary.ts';

export const KIND_BITS = ['short let', ...PROPERTY_TYPES, ...SUB_TYPE_NAMES] as const;
export type Kind = (typeof KIND_BITS)[number];
export const AMENITY_BITS = AMENITIES;
export const TITLE_BITS = TITLE_KIND_NAMES;

export function toBits<Name>(all: readonly Name[], names: readonly Name[]): number {
  return [...new Set(names)].reduce(
    (bits, name) => (all.includes(name) ? bits + 2 ** all.indexOf(name) : bits),
    0,
  );
}

export function fromBits<Name>(all: readonly Name[], bits: number): Name[] {
  return all.filter((_, index) => Math.floor(bits / 2 ** index) % 2 === 1);
}
