import {
  basePrice,
  feeAmount,
  feeLabel,
  feesTotal,
  moveInTotal,
  totalInWords,
  type Fee,
} from '../../../domain/money/costs.ts';
import { formatMoney, formatPrice } from '../../../domain/money/money.ts';
import { SUB_TYPES, TYPE_LABELS } from '../../../domain/property-kinds.ts';
import { sqmFirst } from '../../../domain/size.ts';
import { TITLE_KINDS, TITLE_STATUS_LABELS } from '../../../domain/title-documents.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { addressLine } from '../model/address-line.ts';
import type { Listing } from '../model/listing.ts';
import { fromIfEstate, plotsLeft } from '../model/stock.ts';

/** A listing's facts in words, by their labels. What is not stated is left out. */
export type FactSheet = Record<string, string>;

/** A price per plot is left out: the size may be that of several plots. */
function pricePerSqm({ price, price_basis, currency, size }: Listing): string | null {
  if (price === null) return null;
  if (price_basis === 'sqm') return formatMoney(price, currency);
  if (!size || price_basis === 'plot' || price < size.sqm) return null;
  return formatPrice(Math.round(price / size.sqm), currency, price_basis);
}

function withFees(listing: Listing): string | null {
  const total = moveInTotal(listing);
  return total === null ? null : fromIfEstate(listing) + totalInWords(total, listing);
}

function feeLines(listing: Listing): string {
  const base = basePrice(listing);
  const charge = (fee: Fee): string => {
    if ('amount' in fee) return fee.amount > 0 ? formatMoney(fee.amount, listing.currency) : 'none';
    if (base === null) return `${fee.percent}%`;
    return `${formatMoney(feeAmount(fee, base), listing.currency)} (${fee.percent}%)`;
  };
  return listing.fees.map((fee) => `${feeLabel(fee)} ${fromIfEstate(listing)}${charge(fee)}`).join('\n');
}

function planLines(listing: Listing): string {
  const fees = feesTotal(listing);
  return listing.payment_plans
    .map(({ months, price }) => {
      const amount = formatMoney(price + (fees ?? 0), listing.currency);
      return `${fromIfEstate(listing)}${amount} ${fees === null ? 'before' : 'with'} fees, over ${plural(months, 'month')}`;
    })
    .join('\n');
}

export const ROOM_LABELS = ['Bedrooms', 'Bathrooms', 'Toilets'];

const FACTS: [label: string, read: (listing: Listing) => string | number | null][] = [
  ['Plots', plotsLeft],
  ['Total with fees', withFees],
  ['Fees', feeLines],
  ['Instalments', planLines],
  ['Place', ({ area, city, state }) => addressLine({ area, city, state })],
  [
    'Type',
    ({ sub_type, property_type }) => (sub_type ? SUB_TYPES[sub_type].label : TYPE_LABELS[property_type]),
  ],
  [
    'Size',
    ({ size, property_type }) =>
      size && (property_type === 'land' ? sqmFirst(size) : `${formatNumber(size.sqm, 1)} sqm`),
  ],
  ['Bedrooms', ({ bedrooms }) => bedrooms],
  ['Bathrooms', ({ bathrooms }) => bathrooms],
  ['Toilets', ({ toilets }) => toilets],
  ['Price per sqm', pricePerSqm],
  [
    'Title documents',
    ({ title_documents }) =>
      title_documents
        .map(
          ({ kind, status }) => `${TITLE_KINDS[kind].label} (${TITLE_STATUS_LABELS[status].toLowerCase()})`,
        )
        .join('\n'),
  ],
  ['Amenities', ({ features }) => features.join('\n')],
  ['Reference', ({ reference }) => reference],
];

export const FACT_LABELS = FACTS.map(([label]) => label);

export function factSheet(listing: Listing): FactSheet {
  const isLand = listing.property_type === 'land';
  const facts = FACTS.filter(([label]) => !(isLand && ROOM_LABELS.includes(label))).map(
    ([label, read]) => [label, String(read(listing) ?? '')] as const,
  );
  return Object.fromEntries(facts.filter(([, value]) => value !== ''));
}
