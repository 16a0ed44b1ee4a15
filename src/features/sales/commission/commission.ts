// A realtor's commission, as pages and statements show it.
import type { Commission } from '../../../domain/ledger/commission.ts';

export const OWN_COMMISSION = '/realtor/commission';

export const commissionPath = (realtorId: number): string => `/settings/realtors/${realtorId}/commission`;

export interface Earning {
  sale_id: number;
  commission_percent: number;
  /** The money on which commission is earned. */
  counted_kobo: number;
  earned_kobo: number;
  /** Why it is less than the buyer's payments would suggest. */
  note: string | null;
}

export interface EarningSale extends Earning {
  reference: string;
  buyer: string;
  estate: string;
  is_sample: boolean;
}

export interface Payout {
  id: number;
  realtor_id: number;
  /** Such as C-000012. */
  number: string;
  amount_kobo: number;
  withheld_kobo: number;
  paid_on: string;
  reference: string | null;
  recorded_by: string;
  created_at: string;
  reversed_at: string | null;
  reason: string | null;
}

/** A sale that has earned less since the last payout. */
export interface TakenBack {
  reference: string;
  amount_kobo: number;
  /** It is no longer this realtor's. */
  hasMoved: boolean;
}

export interface CommissionBook {
  realtor: { id: number; name: string; hasTaxId: boolean };
  totals: Commission;
  taxPercent: number;
  takenBack: TakenBack[];
  /** One page of each, newest first. */
  sales: EarningSale[];
  payouts: Payout[];
  counts: { sales: number; payouts: number };
  page: number;
}

export const ROWS_PER_PAGE = 30;
