import type { Counts } from './events.ts';
import type { SalesOverview } from './sales.ts';

/** In weeks. A week is seven days that end on today's weekday, so that every week is a whole one. */
export const PERIODS = [1, 4, 12, 26] as const;
export const ORDERS = { views: 'Views', whatsapp: 'WhatsApp', calls: 'Calls', leads: 'Leads' } as const;
export const FIGURE_NAMES = Object.keys(ORDERS) as (keyof Figures)[];
export const LISTINGS_PER_PAGE = 10;
export const UNCONFIRMED_DAYS = 30;

export type Figures = Counts & { leads: number };
export type Week = Figures & { from: string; to: string };

export interface OverviewQuery {
  weeks: number;
  sort: keyof Figures;
  page: number;
  /** The id of the one listing to show, as it was written. */
  property: string | null;
}

export interface NamedListing {
  id: number;
  reference: string;
  title: string;
}

export interface Replies {
  answered: number;
  median_minutes: number | null;
  /** From 0 to 1, of the leads that have been answered, have waited longer than that, or were lost unanswered. */
  within_24_hours: number | null;
  /** Now, whenever they came. */
  waiting: number;
  overdue: number;
}

export interface InspectionFigures {
  requested: number;
  held: number;
  /** Marked as a no-show. */
  missed: number;
  /** Their day has passed, and nobody has said what happened. */
  unrecorded: number;
}

export interface OriginFigures {
  leads: number;
  won: number;
  sales: number;
  sold_kobo: number;
}

export interface Origins {
  /** The best few, each with its best few campaigns. */
  rows: (OriginFigures & { name: string; campaigns: (OriginFigures & { name: string })[] })[];
  others: OriginFigures & { origins: number };
}

export interface Overview {
  from: string;
  to: string;
  property: NamedListing | null;
  totals: Figures;
  previous: Figures;
  /** Oldest first. At least twelve, so it may begin before the period. */
  weeks: Week[];
  replies: Replies;
  inspections: InspectionFigures;
  origins: Origins;
  properties: { total: number; rows: (NamedListing & Figures)[] };
  searches: { words: string; path: string; times: number }[];
  unconfirmed: { total: number; rows: (NamedListing & { confirmed_at: string })[] };
  /** Null without a sale. */
  sales: SalesOverview | null;
}

const DEFAULTS: OverviewQuery = { weeks: 4, sort: 'views', page: 1, property: null };

/** Like a search's, a value that cannot be read is dropped. */
export function readOverviewQuery(params: URLSearchParams): OverviewQuery {
  const [sort, page] = [params.get('sort') ?? '', params.get('page') ?? ''];
  return {
    weeks: PERIODS.find((weeks) => String(weeks) === params.get('weeks')) ?? DEFAULTS.weeks,
    sort: FIGURE_NAMES.find((name) => name === sort) ?? DEFAULTS.sort,
    page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1,
    property: params.get('property') || null,
  };
}

/** Always to the first page of the table. */
export function overviewPath(query: OverviewQuery): string {
  const changed = (['property', 'weeks', 'sort'] as const).filter((name) => query[name] !== DEFAULTS[name]);
  const params = new URLSearchParams(changed.map((name) => [name, String(query[name])]));
  return changed.length > 0 ? `/settings/overview?${params}` : '/settings/overview';
}
