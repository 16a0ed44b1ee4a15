// Commission for an accountant, without the samples. A realtor's rows add up to the figures on their page.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { sum } from '../../domain/ledger/kobo.ts';
import { isoDay } from '../../lib/dates.ts';
import { transact, type Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import {
  BATCH_ROWS,
  exportTable,
  type Export,
  type ExportFormat,
} from '../../platform/sheets/export-table.ts';
import type { Cell } from '../../platform/sheets/write-csv.ts';
import type { Table } from '../../platform/sheets/write-xlsx.ts';
import type { RealtorRow } from '../realtors/tables.ts';
import { withNames } from '../sales/commission/find.server.ts';
import { lockPayouts } from '../sales/commission/payouts.server.ts';
import { standingOf } from '../sales/commission/totals.server.ts';
import { documentNumber } from '../sales/documents/codes.ts';

// prettier-ignore
const WIDTHS = {
  realtor: 26, code: 10, tax_id: 16, kind: 20, day: 12, sale: 13, buyer: 28, estate: 24, land_money: 17,
  percent: 9, earned: 17, withheld: 17, paid: 17, payout: 11, bank_reference: 22, details: 36, entered_by: 20,
};
type Name = keyof typeof WIDTHS;
/** Money is in kobo until it is written. */
type Line = Partial<Record<Name, string | number | null>>;

const NAMES = Object.keys(WIDTHS) as Name[];
const MONEY: Name[] = ['land_money', 'earned', 'withheld', 'paid'];

function cellsOf(line: Line): Cell[] {
  return NAMES.map((name) => {
    const value = line[name] ?? null;
    return typeof value === 'number' && MONEY.includes(name) ? value / 100 : value;
  });
}

async function payoutLines(tx: Context, realtorId: number): Promise<Line[]> {
  const rows = await tx.db
    .selectFrom('payouts')
    .select(['number', 'amount_kobo', 'withheld_kobo', 'paid_on', 'reference', 'recorded_by'])
    .select(['reversed_at', 'reversed_by', 'reason'])
    .where('realtor_id', '=', realtorId)
    .orderBy('id')
    .execute();
  return rows.flatMap(({ amount_kobo: paid, withheld_kobo: withheld, reversed_at, ...row }): Line[] => {
    const about = { payout: documentNumber('payout', row.number, false), bank_reference: row.reference };
    const made = { ...about, kind: 'Payout', day: row.paid_on, paid, withheld, entered_by: row.recorded_by };
    if (!reversed_at) return [made];
    const undone = { kind: 'Payout reversed', day: isoDay(new Date(reversed_at)), details: row.reason };
    return [made, { ...about, ...undone, paid: -paid, withheld: 0 - withheld, entered_by: row.reversed_by }];
  });
}

async function linesOf(tx: Context, realtor: RealtorRow): Promise<Line[]> {
  // A payout between the two readings of them would leave the tax wrong.
  await lockPayouts(tx);
  const { totals, earnings, payouts, taxPercent } = await standingOf(tx, realtor);
  const sales = (await withNames(tx, earnings)).filter(({ is_sample }) => !is_sample);
  const lines: Line[] = [
    ...sales.map(({ reference, buyer, estate, counted_kobo, commission_percent, earned_kobo, note }) => ({
      ...{ kind: 'Earned', sale: reference, buyer, estate, details: note },
      ...{ land_money: counted_kobo, percent: commission_percent, earned: earned_kobo },
    })),
    ...(await payoutLines(tx, realtor.id)),
  ];
  const withheld = totals.withheld_kobo - sum(payouts.map(({ withheld_kobo }) => withheld_kobo));
  if (withheld > 0) lines.push({ kind: 'Tax to withhold', percent: taxPercent, withheld });
  if (withheld < 0) lines.push({ kind: 'Tax taken back', withheld });
  return lines.map((line) => ({
    ...line,
    realtor: realtor.name,
    code: realtor.code,
    tax_id: realtor.tax_id,
  }));
}

/** For the command line, whose user can read the database anyway. */
export async function exportCommissionAsOperator(ctx: Context, format: ExportFormat): Promise<Export> {
  const realtors = await ctx.db
    .selectFrom('realtors')
    .selectAll()
    .where('is_sample', '=', 0)
    .orderBy('id')
    .execute();
  async function* batches(): Table['batches'] {
    for (const realtor of realtors) {
      const lines = await transact(ctx, (tx) => linesOf(tx, realtor));
      // SQLite answers at once, which would leave no turn for other requests.
      await letOthersRun();
      for (let from = 0; from < lines.length; from += BATCH_ROWS) {
        yield lines.slice(from, from + BATCH_ROWS).map(cellsOf);
        await letOthersRun();
      }
    }
  }
  const columns: Table['columns'] = NAMES.map((name) => ({
    name,
    width: WIDTHS[name],
    format: MONEY.includes(name) ? 'money' : name === 'day' ? 'day' : undefined,
  }));
  // Excel's limit is checked against this, which is at least the number of rows.
  const count = async (): Promise<number> =>
    realtors.length +
    (await countRows(ctx.db.selectFrom('sales'))) +
    2 * (await countRows(ctx.db.selectFrom('payouts')));
  return exportTable({ name: 'Commission', columns, batches: batches(), count }, format);
}

export async function exportCommission(ctx: Context, actor: Actor, format: ExportFormat): Promise<Export> {
  requireAdmin(actor);
  return exportCommissionAsOperator(ctx, format);
}
