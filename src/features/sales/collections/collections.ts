import { COLLECTIONS } from '../paths.ts';

export const COLLECTIONS_PER_PAGE = 25;
export const AGES = {
  due: 'Due within 7 days',
  '1-30': '1–30 days late',
  '31-60': '31–60 days late',
  'over-60': 'Over 60 days late',
} as const;
export const GROUPS = { ...AGES, claimed: 'Covered by claims' } as const;
export type Group = keyof typeof GROUPS;

export interface CollectionsQuery {
  /** Without one, the first that has a sale. */
  group?: Group;
  /** 0 is every estate. */
  property: number;
}

/** What a buyer can be asked for. Money that they have claimed is not asked for again. */
export interface Demand {
  late_kobo: number;
  /** The due date of the oldest instalment in `late_kobo`. */
  late_since: string | null;
  /** Not yet late. */
  due_kobo: number;
  due_on: string | null;
  claimed_kobo: number;
}

export interface CollectionRow extends Demand {
  id: number;
  reference: string;
  estate: string;
  buyer: string;
  hasPhone: boolean;
  isSample: boolean;
  /** As the ledger has it, where a claim counts for nothing. */
  arrears: { late_kobo: number; days_late: number };
  /** `author` is blank for a mail. */
  reminded: { at: string; author: string } | null;
}

export interface Collections {
  group: Group;
  totals: Record<Group, { count: number; kobo: number }>;
  /** Late or due this week, and left out of the four ages because a claim covers it. */
  covered_kobo: number;
  rows: CollectionRow[];
  /** The figures are those of samples. */
  isSample: boolean;
}

export function collectionsPath({ group, property }: CollectionsQuery): string {
  const query = new URLSearchParams({
    ...(group && { group }),
    ...(property && { property: `${property}` }),
  });
  return group || property ? `${COLLECTIONS}?${query}` : COLLECTIONS;
}
