// What importing a file would do, row by row. It writes nothing, so a preview, a dry run and the import agree.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Staff } from '../../../domain/actor.ts';
import { plotLabel } from '../../../domain/ledger/plot-names.ts';
import { isoDay } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { whyTaken } from '../../estates/claims.server.ts';
import { noCounts } from '../../spreadsheets/import.ts';
import type { Counts } from '../../spreadsheets/report.ts';
import type { BuyerSheet } from '../reading/open-buyers.server.ts';
import { readRow, type RowReader, type RowSale } from '../reading/read-row.server.ts';
import { openRow, quoted, type Row } from '../reading/row.ts';
import type { RowOutcome, SaleImportOptions } from '../sale-import.ts';
import { factsKey, findEarlierVersion, type KnownSale } from './known-sales.server.ts';
import {
  estatesCalled,
  listEstateNames,
  openRegister,
  type NamedEstate,
  type Register,
} from './registers.server.ts';

const ROWS_PER_TURN = 50;
const ESTATES_NAMED = 10;

export interface PlannedRow extends Pick<Row, 'number' | 'problems'> {
  outcome: RowOutcome;
  /** What it says, unless it cannot be read. */
  sale?: RowSale & { key: string };
}

export interface Plan {
  rows: PlannedRow[];
  counts: Counts;
  notes: string[];
}

/** What the file's earlier rows have taken. */
interface Taken {
  rowByKey: Map<string, number>;
  rowByPlot: Map<number, number>;
  countBySize: Map<number, number>;
}

function whyNotOne(matches: NamedEstate[], estates: NamedEstate[]): string {
  if (matches.length > 1)
    return `is the name of several estates. Write the reference of one: ${matches.map(({ reference }) => reference).join(', ')}`;
  const names = estates.slice(0, ESTATES_NAMED).map(({ name }) => name);
  return `is not one of your estates, which ${estates.length > ESTATES_NAMED ? 'include' : 'are'}: ${names.join(', ')}`;
}

function defaultEstate(
  estates: NamedEstate[],
  sheet: BuyerSheet,
  { estate: wanted, isCommand }: SaleImportOptions,
): NamedEstate | undefined {
  if (estates.length === 0)
    throw new Refusal(
      'invalid',
      'There is no estate yet. Set up the estate and its plots, and then import its buyers.',
    );
  if (wanted !== undefined) {
    const byId = estates.filter(({ id }) => String(id) === wanted);
    const matches = byId.length > 0 ? byId : estatesCalled(estates, wanted);
    if (matches.length === 1) return matches[0];
    throw new Refusal('invalid', `"${wanted.slice(0, 100)}" ${whyNotOne(matches, estates)}.`);
  }
  if (sheet.columns.fields.includes('estate')) return undefined;
  if (estates.length === 1) return estates[0];
  throw new Refusal(
    'invalid',
    `No column names the estate. ${isCommand ? 'Give it as --estate NAME' : 'Choose it under Options'}.`,
  );
}

function noteUnchanged(row: Row, { buyer }: RowSale, known: KnownSale): void {
  if (known.isCancelled)
    return row.note('row', `This was imported as sale ${known.reference}, which has been cancelled since`);
  const field = (['phone', 'email', 'address', 'next_of_kin'] as const).find(
    (name) => buyer[name] && buyer[name] !== known[name],
  );
  if (field)
    row.note(
      field,
      `Sale ${known.reference} has other details for this buyer, which were left as they are. Change them on its page`,
    );
}

function checkStock(row: Row, { picks, buyer, register }: RowSale, taken: Taken): void {
  for (const { plot } of picks) {
    if (!plot) continue;
    const [earlierRow, sale] = [taken.rowByPlot.get(plot.id), register.known.byPlot.get(plot.id)];
    const holder = plot.hold?.buyer;
    const isTheirHold = (['phone', 'email'] as const).some(
      (way) => buyer[way] && buyer[way] === holder?.[way],
    );
    if (earlierRow) return row.reject('plot', `${plotLabel(plot)} is also on row ${earlierRow}`);
    if (plot.state !== 'available' && !isTheirHold)
      return row.reject('plot', whyTaken(plot) + (sale ? `, to ${sale.name} in sale ${sale.reference}` : ''));
  }
  const counts = new Map<number, number>();
  for (const { size } of picks.filter(({ plot }) => !plot?.hold)) {
    const count = (counts.get(size.id) ?? taken.countBySize.get(size.id) ?? 0) + 1;
    if (count > size.available)
      return row.reject(
        'size',
        `${register.estate.name} has too few ${size.name} plots left for this row. Add the plots to the estate first`,
      );
    counts.set(size.id, count);
  }
  for (const [sizeId, count] of counts) taken.countBySize.set(sizeId, count);
  for (const { plot } of picks) if (plot) taken.rowByPlot.set(plot.id, row.number);
}

function decide(row: Row, sale: RowSale & { key: string }, keys: Set<string>, taken: Taken): RowOutcome {
  const twin = taken.rowByKey.get(sale.key);
  if (twin) {
    row.problems.length = 0;
    row.note(
      'row',
      `This repeats row ${twin}, and was left out. If it is a second plot, put both on one row`,
    );
    return 'duplicates';
  }
  const known = sale.register.known.byFacts.get(sale.key);
  if (known) {
    taken.rowByKey.set(sale.key, row.number);
    row.problems.length = 0;
    noteUnchanged(row, sale, known);
    return 'unchanged';
  }
  const earlier = findEarlierVersion(sale, keys);
  if (earlier) {
    row.reject(
      'row',
      `This looks like sale ${earlier.reference}, to ${earlier.name}, but is not as it was entered. An import never rewrites a sale: make the change on its page, or undo the import that made it. If it is another purchase, enter it as a new sale`,
    );
  } else checkStock(row, sale, taken);
  if (row.isRejected()) return 'rejected';
  taken.rowByKey.set(sale.key, row.number);
  return 'created';
}

function estateNotes(
  registers: Register[],
  { columns }: BuyerSheet,
  { addFees }: SaleImportOptions,
): string[] {
  const isPriced = columns.fields.some((field) =>
    ['price', 'total', 'unit_price', 'balance'].includes(field ?? ''),
  );
  const fees = addFees
    ? 'The estate’s present fees are added to each price, so balances are higher than in the sheet.'
    : 'Each price is taken as all that the buyer owes, so the estate’s fees are not added.';
  return [
    ...registers.flatMap(({ estate: { name }, isSample }) => [
      !columns.fields.includes('estate') && `Every row is taken to be in ${name}.`,
      isSample && `${name} is a sample, so its sales are samples too, and go when the samples are removed.`,
    ]),
    isPriced && registers.some(({ estate }) => estate.fees.length > 0) && fees,
  ].filter((note) => note !== false);
}

export async function planImport(
  ctx: Context,
  admin: Staff,
  sheet: BuyerSheet,
  options: SaleImportOptions,
): Promise<Plan> {
  if (sheet.fault) throw new Refusal('invalid', sheet.fault);
  const estates = await listEstateNames(ctx);
  const fallback = defaultEstate(estates, sheet, options);
  const registers = new Map<number, Register>();
  const called = new Map<string, NamedEstate[]>();

  async function findRegister(row: Row): Promise<Register | undefined> {
    const cell = row.cell('estate');
    const matches = cell ? (called.get(cell.text) ?? estatesCalled(estates, cell.text)) : [];
    if (cell) called.set(cell.text, matches);
    if (cell && matches.length !== 1)
      return row.reject('estate', `${quoted(cell)} ${whyNotOne(matches, estates)}`);
    const estate = matches[0] ?? fallback;
    if (!estate) return row.reject('estate', 'The row does not name its estate');
    const register = registers.get(estate.id) ?? (await openRegister(ctx, admin, estate));
    registers.set(estate.id, register);
    return register;
  }

  const reader: RowReader = { ...sheet, today: isoDay(ctx.now()), findRegister };
  const read: { row: Row; sale: PlannedRow['sale'] }[] = [];
  for (const source of sheet.rows) {
    if (read.length % ROWS_PER_TURN === 0) await letOthersRun();
    const row = openRow(source, sheet.header, sheet.columns.fields);
    const sale = await readRow(row, source, reader);
    read.push({ row, sale: sale && { ...sale, key: factsKey(sale) } });
  }

  const keys = new Set(read.flatMap(({ sale }) => sale?.key ?? []));
  const taken: Taken = { rowByKey: new Map(), rowByPlot: new Map(), countBySize: new Map() };
  const plan: Plan = {
    rows: [],
    counts: noCounts(),
    notes: [...sheet.notes, ...estateNotes([...registers.values()], sheet, options)],
  };
  for (const { row, sale } of read) {
    if (plan.rows.length % ROWS_PER_TURN === 0) await letOthersRun();
    const outcome = sale ? decide(row, sale, keys, taken) : 'rejected';
    // A note says what was done with a row, which is nothing once it is rejected.
    const problems = row.problems.filter(({ level }) => outcome !== 'rejected' || level === 'rejected');
    plan.rows.push({ number: row.number, outcome, sale, problems });
    plan.counts[outcome] += 1;
  }
  return plan;
}
