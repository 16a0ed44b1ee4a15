// Says in words what an edit changed. A new fact is covered with no work here.
import { isDeepStrictEqual } from 'node:util';
import { feeLabel } from '../../../domain/money/costs.ts';
import { formatMoney, formatPrice } from '../../../domain/money/money.ts';
import { SUB_TYPES, TYPE_LABELS } from '../../../domain/property-kinds.ts';
import { TITLE_KINDS } from '../../../domain/title-documents.ts';
import { capitalise, formatNumber, plural } from '../../../lib/text.ts';
import { BLANK_FACTS } from './blank-facts.ts';
import { namesOf } from './fields.ts';
import type { FieldChange } from './history.ts';
import type { ListingFacts } from './listing.ts';

export interface Attachment {
  media_id: string;
  caption: string;
}

export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  return Object.entries(value ?? {})
    .map(([name, part]) => `${name} ${inWords(part)}`)
    .join(' ');
}

const WORDING: Partial<Record<keyof ListingFacts, (facts: ListingFacts) => string | null | undefined>> = {
  price: ({ price, currency, price_basis }) =>
    price === null ? null : formatPrice(price, currency, price_basis),
  availability: ({ availability }) => capitalise(availability),
  property_type: ({ property_type }) => TYPE_LABELS[property_type],
  sub_type: ({ sub_type }) => sub_type && SUB_TYPES[sub_type].label,
  size: ({ size }) => size?.text,
  fees: ({ fees, currency }) =>
    fees
      .map((fee) => {
        const amount =
          'amount' in fee ? formatMoney(fee.amount, currency) : `${formatNumber(fee.percent, 2)}%`;
        return `${feeLabel(fee)} ${amount}`;
      })
      .join('; '),
  payment_plans: ({ payment_plans, currency }) =>
    payment_plans
      .map(
        ({ months, price, deposit }) =>
          `${formatMoney(price, currency)} over ${plural(months, 'month')}, ${formatMoney(deposit, currency)} down`,
      )
      .join('; '),
  title_documents: ({ title_documents }) =>
    title_documents.map(({ kind, status }) => `${TITLE_KINDS[kind].short} (${status})`).join('; '),
};

/** Amenities are a set: a form sends them in its own order. */
function valueOf(facts: ListingFacts, field: keyof ListingFacts): unknown {
  return field === 'features' ? [...facts.features].sort() : facts[field];
}

export function factChanges(before: ListingFacts, after: ListingFacts): FieldChange[] {
  return namesOf(BLANK_FACTS)
    .filter((field) => !isDeepStrictEqual(valueOf(before, field), valueOf(after, field)))
    .map((field) => {
      const words = WORDING[field] ?? ((facts: ListingFacts): string => inWords(facts[field]));
      return { field, from: words(before) || null, to: words(after) || null };
    });
}

export function mediaChanges(before: Attachment[], after: Attachment[]): FieldChange[] {
  const shared = (these: Attachment[], those: Attachment[]): string[] =>
    these.map(({ media_id }) => media_id).filter((id) => those.some(({ media_id }) => media_id === id));
  const kept = shared(before, after);
  const captions = new Map(before.map(({ media_id, caption }) => [media_id, caption]));
  const recaptioned = after.filter(
    ({ media_id, caption }) => (captions.get(media_id) ?? caption) !== caption,
  );
  const done = [
    after.length > kept.length && `${after.length - kept.length} added`,
    before.length > kept.length && `${before.length - kept.length} removed`,
    !isDeepStrictEqual(kept, shared(after, before)) && 'reordered',
    recaptioned.length > 0 && `${plural(recaptioned.length, 'caption')} changed`,
  ].filter(Boolean);
  if (done.length === 0) return [];
  const to = `${plural(after.length, 'file')} (${done.join(', ')})`;
  return [{ field: 'media', from: plural(before.length, 'file'), to }];
}
