import { feeLabel } from '../../../domain/money/costs.ts';
import { formatMoney, formatPrice } from '../../../domain/money/money.ts';
import { SUB_TYPES, TYPE_LABELS } from '../../../domain/property-kinds.ts';
import { TITLE_KINDS } from '../../../domain/title-documents.ts';
import type { ListingFacts } from '../../listings/model/listing.ts';

/** A part made of several facts, for comparing two versions. Who recorded a title is no part of it. */
export function partInWords(facts: ListingFacts, part: string): string | undefined {
  const money = (amount: number): string => formatMoney(amount, facts.currency);
  const lines = (items: string[]): string => items.sort().join('\n');
  switch (part) {
    case 'price': {
      const price = facts.price && formatPrice(facts.price, facts.currency, facts.price_basis);
      return [facts.status, price, facts.price_on_request && 'on request'].filter(Boolean).join(', ');
    }
    case 'property_type':
      return (
        TYPE_LABELS[facts.property_type] + (facts.sub_type ? `: ${SUB_TYPES[facts.sub_type].label}` : '')
      );
    case 'latitude':
      if (facts.latitude === null) return '';
      return `${facts.latitude}, ${facts.longitude}${facts.exact_pin ? ', shown exactly' : ''}`;
    case 'fees':
      return lines(
        facts.fees.map(
          (fee) => `${feeLabel(fee)} ${'percent' in fee ? `${fee.percent}%` : money(fee.amount)}`,
        ),
      );
    case 'payment_plans':
      return lines(
        facts.payment_plans.map(
          ({ months, price, deposit }) => `${money(price)} over ${months} months, ${money(deposit)} deposit`,
        ),
      );
    case 'title_documents':
      return lines(facts.title_documents.map(({ kind, status }) => `${TITLE_KINDS[kind].short}: ${status}`));
    default:
      return undefined;
  }
}
