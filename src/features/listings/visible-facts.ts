import type { ListingFacts } from './listing.ts';

/** Two decimals of a degree are about a kilometre. */
function roughly(degrees: number | null): number | null {
  return degrees === null ? null : Math.round(degrees * 100) / 100;
}

/** The facts without what this reader may not know. Every listing that leaves the feature passes through here. */
export function visibleFacts(facts: ListingFacts, reader: 'visitor' | 'staff' | 'editor'): ListingFacts {
  if (reader === 'editor') return facts;
  const visible = { ...facts, private_notes: null };
  if (reader === 'staff') return visible;
  return {
    ...visible,
    // A plan would give the price away, and so would a fee in money beside its usual percentage.
    ...(facts.price_on_request && {
      price: null,
      payment_plans: [],
      fees: facts.fees.filter((fee) => 'percent' in fee),
    }),
    ...(!facts.exact_pin && { latitude: roughly(facts.latitude), longitude: roughly(facts.longitude) }),
  };
}
