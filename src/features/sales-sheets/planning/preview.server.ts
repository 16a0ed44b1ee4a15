import type { Staff } from '../../../domain/actor.ts';
import { sum } from '../../../domain/ledger/kobo.ts';
import { quote, sumOfLines } from '../../../domain/ledger/quote.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { formatPhone } from '../../../domain/phone.ts';
import { formatDate } from '../../../lib/dates.ts';
import { isRefusal } from '../../../lib/errors.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { toSoldPlot } from '../../sales/offer.server.ts';
import { soldPlotLabel } from '../../sales/sale.ts';
import { noCounts } from '../../spreadsheets/import.ts';
import type { BuyerSheet } from '../reading/open-buyers.server.ts';
import type { RowSale } from '../reading/read-row.server.ts';
import type { RowReading, SaleImportOptions, SaleImportPreview } from '../sale-import.ts';
import { oldOffer } from './old-offer.server.ts';
import { planImport, type PlannedRow } from './plan.server.ts';
import { listEstateNames } from './registers.server.ts';

function totalOf(sale: RowSale, addsFees: boolean): number {
  if (sale.price_kobo !== null && !addsFees) return sale.price_kobo;
  const { terms, fees } = oldOffer(sale.register.estate, sale.picks, { ...sale, addsFees });
  return quote(terms.plots, sale.months, fees)?.total_kobo ?? 0;
}

function inWords(sale: RowSale, addsFees: boolean): RowReading {
  const { buyer, register, picks, months, sold_on, payments } = sale;
  return {
    buyer: buyer.name,
    contact: [buyer.is_company && 'A company', buyer.phone && formatPhone(buyer.phone), buyer.email]
      .filter(Boolean)
      .join(' · '),
    plots: `${register.estate.name}: ${picks.map((pick) => soldPlotLabel(toSoldPlot(pick))).join('; ')}`,
    plan: `${planName(months)}, from ${sold_on ? formatDate(sold_on) : 'today'}`,
    total_kobo: totalOf(sale, addsFees),
    paid_kobo: sumOfLines(payments),
    payments: payments.length,
  };
}

const urgency = ({ outcome, problems }: PlannedRow): number =>
  Number(outcome === 'rejected') + Number(problems.length > 0);

/** A sheet that cannot be imported still shows its columns, since they are usually the reason. */
export async function previewOf(
  ctx: Context,
  admin: Staff,
  sheet: BuyerSheet,
  options: SaleImportOptions,
  { page, perPage }: Paging,
): Promise<SaleImportPreview> {
  let fault = null;
  const { rows, counts, notes } = await planImport(ctx, admin, sheet, options).catch((error: unknown) => {
    if (!isRefusal(error) || error.kind !== 'invalid') throw error;
    fault = error.message;
    return { rows: [] as PlannedRow[], counts: noCounts(), notes: sheet.notes };
  });
  const addsFees = options.addFees ?? false;
  const created = rows.flatMap(({ outcome, sale }) => (outcome === 'created' && sale ? sale : []));
  return {
    worksheets: sheet.worksheets,
    estates: (await listEstateNames(ctx)).map(({ id, name }) => ({ id, name })),
    fault,
    columns: sheet.described,
    notes,
    counts,
    sums: {
      total_kobo: sum(created.map((sale) => totalOf(sale, addsFees))),
      paid_kobo: sum(created.map(({ payments }) => sumOfLines(payments))),
    },
    rows: rows
      .toSorted((a, b) => urgency(b) - urgency(a))
      .slice((page - 1) * perPage, page * perPage)
      .map(({ sale, ...row }) => ({ ...row, reading: sale ? inWords(sale, addsFees) : null })),
  };
}
