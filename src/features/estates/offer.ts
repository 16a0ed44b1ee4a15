// What a visitor may choose of an estate, and what it costs.
import { plotLabel } from '../../domain/ledger/plot-names.ts';
import { quote, type Quote } from '../../domain/ledger/quote.ts';
import { canBeHad, findNamed, sizeInWords, type Estate, type EstateSize, type Plot } from './estate.ts';

const NEAR_PLOTS_OFFERED = 4;

/** A numbered plot, or any one of a size, on a plan. */
export interface Offer {
  plot: Plot | null;
  size: EstateSize;
  months: number;
  quote: Quote;
  /** "Block A, Plot 7 (Standard, 450 sqm)". */
  label: string;
}

export interface Choice {
  plot?: number | null;
  size?: number | null;
  months?: number | null;
}

export function reservePath(listingId: number, choice: Choice & { part?: number } = {}): string {
  const pairs = Object.entries(choice).flatMap(([name, value]) => (value == null ? [] : `${name}=${value}`));
  return `/properties/${listingId}/reserve${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
}

export function choiceOf({ plot, size, months }: Offer): Choice {
  return plot ? { plot: plot.id, months } : { size: size.id, months };
}

/** On the plan asked for, or else on the size's shortest. It may no longer be free: see `isFree`. */
function offerOf(estate: Estate, plot: Plot | null, size: EstateSize, wanted: Choice['months']): Offer[] {
  const { months = 0 } = size.prices.find((price) => price.months === wanted) ?? size.prices[0] ?? {};
  const premiums = (plot?.premiums ?? []).flatMap((name) => findNamed(estate.premiums, name) ?? []);
  const cost = quote([{ ...size, premiums }], months, estate.fees);
  const label = `${plot ? plotLabel(plot) : 'Any plot'} (${sizeInWords(size)})`;
  return cost ? [{ plot, size, months, quote: cost, label }] : [];
}

/** Undefined if the estate has no such plot or size. */
export function findOffer(estate: Estate, plots: Plot[], choice: Choice): Offer | undefined {
  const plot = plots.find(({ id }) => id === choice.plot) ?? null;
  const size = estate.sizes.find(({ id, name }) => (choice.plot ? name === plot?.size : id === choice.size));
  return size && offerOf(estate, plot, size, choice.months)[0];
}

export function isFree(estate: Estate, { plot, size }: Offer): boolean {
  return plot ? canBeHad(estate, plot) : size.available > 0;
}

/** In place of what has gone: the plots of its size that are next to it in the register, and each size in stock. */
export function otherOffers(estate: Estate, plots: Plot[], choice: Choice): Offer[] {
  const gone = findOffer(estate, plots, choice);
  const place = plots.findIndex(({ id }) => id === choice.plot);
  const near = plots
    .map((plot, at) => ({ plot, at }))
    .filter(({ plot }) => plot.size === gone?.plot?.size && canBeHad(estate, plot))
    .sort((a, b) => Math.abs(a.at - place) - Math.abs(b.at - place))
    .slice(0, NEAR_PLOTS_OFFERED)
    .sort((a, b) => a.at - b.at)
    .flatMap(({ plot }) => (gone ? offerOf(estate, plot, gone.size, choice.months) : []));
  const sizes = estate.sizes.filter(({ available }) => available > 0);
  return [...near, ...sizes.flatMap((size) => offerOf(estate, null, size, choice.months))];
}
