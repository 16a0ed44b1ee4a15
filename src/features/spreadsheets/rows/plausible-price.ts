// Wide bounds, which catch a slip of several zeros or a missing "per sqm", and value nothing.
import { formatPrice, type Currency, type PriceBasis } from '../../../domain/money/money.ts';
import type { PropertyType } from '../../../domain/property-kinds.ts';
import { formatNumber } from '../../../lib/text.ts';

/** Only its order of magnitude matters. */
const NAIRA_PER_DOLLAR = 1500;

const BOUNDS: Record<PriceBasis, [least: number, most: number]> = {
  total: [100e3, 500e9],
  plot: [50e3, 20e9],
  sqm: [100, 50e6],
  year: [20e3, 5e9],
  month: [2e3, 200e6],
  night: [1e3, 20e6],
};
const HOME_BOUNDS: Partial<typeof BOUNDS> = { total: [1e6, 50e9], year: [20e3, 500e6] };

/** Where a few million buys a square metre of land, and nothing whole. */
const DEAREST = new Set(['Ikoyi', 'Victoria Island', 'Maitama', 'Asokoro']);
const LEAST_IN_DEAREST = 10e6;

/** Where no whole property goes for the few thousand naira a square metre that farm land does. */
const BUILT_UP = new Set([
  ...DEAREST,
  ...'Lekki, Ajah, Ikeja, Yaba, Surulere, Gbagada, Maryland, Magodo, Ogudu, Ilupeju, Apapa, Lagos Island'.split(
    ', ',
  ),
  ...'Wuse, Garki, Gwarimpa, Jabi, Jahi, Utako, Wuye, Mabushi, Guzape, Katampe, Central Business District'.split(
    ', ',
  ),
]);
const LEAST_IN_BUILT_UP = 3e6;
/** In naira for each square metre. */
const LEAST_BY_SQM: Partial<Record<PriceBasis, [builtUp: number, elsewhere: number]>> = {
  total: [4000, 20],
  year: [1000, 1],
};
const LEAST_BUSINESS_RENT_IN_DEAREST = 400e3;

export function inNaira(amount: number, currency: Currency): number {
  return currency === 'USD' ? amount * NAIRA_PER_DOLLAR : amount;
}

export function priceDoubt(
  amount: number,
  currency: Currency,
  basis: PriceBasis,
  type: PropertyType,
  city: string,
  sqm?: number,
): string | undefined {
  const isHome = type !== 'land' && type !== 'commercial';
  const [least, most] = (isHome ? HOME_BOUNDS[basis] : undefined) ?? BOUNDS[basis];
  const naira = inNaira(amount, currency);
  const leastHere =
    basis === 'total'
      ? LEAST_IN_DEAREST
      : basis === 'year' && type === 'commercial'
        ? LEAST_BUSINESS_RENT_IN_DEAREST
        : 0;
  const lowHere =
    (DEAREST.has(city) && naira < leastHere) ||
    (basis === 'total' && BUILT_UP.has(city) && naira < LEAST_IN_BUILT_UP);
  const lowForSize = sqm && naira / sqm < (LEAST_BY_SQM[basis]?.[BUILT_UP.has(city) ? 0 : 1] ?? 0);
  if (naira >= least && naira <= most && !lowHere && !lowForSize) return undefined;
  const price = formatPrice(amount, currency, basis);
  if (lowForSize)
    return `${price} is too little for ${formatNumber(sqm)} sqm in ${city}; it is probably per sqm`;
  return naira > most
    ? `${price} is unusually high; check its zeros and its currency`
    : `${price} is unusually low${lowHere ? ` for ${city}` : ''}; check its zeros, and whether it is a rent or per sqm`;
}
