import type { PlotName } from '../../domain/ledger/plot-names.ts';
import { priceOn, type EstateFee, type PlanPrice, type Premium } from '../../domain/ledger/quote.ts';
import { fold, formatNumber } from '../../lib/text.ts';

export const MAX_SIZES = 20;
export const MAX_PREMIUMS = 10;

export const PLOT_STATES = {
  available: 'Available',
  held: 'Held',
  sold: 'Sold',
  allocated: 'Allocated',
  not_for_sale: 'Not for sale',
} as const;
export type PlotState = keyof typeof PLOT_STATES;

/** The percentages that a sale keeps from the day on which it was made. */
export interface Shares {
  deposit_percent: number;
  /** Allocation warns while less of the land than this is paid. */
  allocation_percent: number;
  /** Of what is late, for each month begun. It is only proposed. */
  late_fee_percent: number;
  /** Of what was paid, on a cancellation. It is only proposed. */
  refund_deduction_percent: number;
}

export const DEFAULT_SHARES: Shares = {
  deposit_percent: 0,
  allocation_percent: 100,
  late_fee_percent: 0,
  refund_deduction_percent: 0,
};

export interface Terms extends Shares {
  premiums: Premium[];
  fees: EstateFee[];
}

export interface EstateSize {
  id: number;
  name: string;
  /** As it was typed, tidied. */
  size: string;
  sqm: number;
  /** Shortest plan first. */
  prices: PlanPrice[];
  /** Its plots that are for sale. */
  total: number;
  /** Less holds and sales, those that have no plot number yet among them. */
  available: number;
}

export interface Estate extends Terms {
  property_id: number;
  name: string;
  layout_id: string | null;
  sizes: EstateSize[];
}

export interface Hold {
  until: string;
  held_by: string;
  /** Only for whoever made the hold, and administrators. */
  buyer?: { name: string; phone: string | null; email: string | null };
}

export interface Plot extends PlotName {
  id: number;
  /** The names of its size and premiums. */
  size: string;
  premiums: string[];
  /** An available plot cannot be had once its size has none left: it awaits allocation to an earlier buyer. */
  state: PlotState;
  /** Only for staff. */
  hold?: Hold;
}

export function findNamed<Named extends { name: string }>(list: Named[], name: string): Named | undefined {
  return list.find((entry) => fold(entry.name) === fold(name));
}

/** Outright, or else on the shortest plan. */
export function lowestPrice({ prices }: Pick<EstateSize, 'prices'>): number {
  return priceOn(prices, 0) ?? prices[0]?.price_kobo ?? 0;
}

/** Those in stock, or all once none is. */
export function sizesOnOffer({ sizes }: Pick<Estate, 'sizes'>): EstateSize[] {
  const inStock = sizes.filter(({ available }) => available > 0);
  return inStock.length > 0 ? inStock : sizes;
}

/** The size that gives the estate its "from" price. */
export function cheapestSize(estate: Pick<Estate, 'sizes'>): EstateSize | undefined {
  return sizesOnOffer(estate).toSorted((a, b) => lowestPrice(a) - lowestPrice(b))[0];
}

/** An available plot whose size has none left awaits allocation to an earlier buyer. */
export function canBeHad({ sizes }: Pick<Estate, 'sizes'>, plot: Pick<Plot, 'state' | 'size'>): boolean {
  return (
    plot.state === 'available' && sizes.some(({ name, available }) => name === plot.size && available > 0)
  );
}

export function stockOf({ total, available }: EstateSize): string {
  if (total === 0) return 'No plots yet';
  return available > 0 ? `${formatNumber(available)} of ${formatNumber(total)} left` : 'None left';
}

/** "Standard, 450 sqm". A size that was given no name is called by its measure, which is then said once. */
export function sizeInWords({ name, size }: Pick<EstateSize, 'name' | 'size'>): string {
  return name === size ? name : `${name}, ${size}`;
}
