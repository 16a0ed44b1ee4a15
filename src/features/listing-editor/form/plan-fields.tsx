import { useState, type ReactElement } from 'react';
import { formatMoney, type Currency } from '../../../domain/money/money.ts';
import { MAX_PLANS, parseDeposit, parseMonths, parsePlanPrice } from '../../../domain/money/typed-costs.ts';
import { valueOf } from '../../../lib/reading.ts';
import { FieldError, TextField } from '../../../ui/fields.tsx';
import { FoldedSection } from '../../../ui/form-section.tsx';
import { useSubmitted } from '../../../ui/form.tsx';
import type { ListingFacts } from '../../listings/model/listing.ts';

const LABELS = { months: 'Months', price: 'Plan total', deposit: 'Deposit' };
type Part = keyof typeof LABELS;
type Row = Record<Part, string>;
const PARTS = Object.keys(LABELS) as Part[];

function toRow(sent: Partial<Record<Part, unknown>> | undefined): Row {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return { months: text(sent?.months), price: text(sent?.price), deposit: text(sent?.deposit) };
}

function isFilled(row: Row | undefined): boolean {
  return PARTS.some((part) => row?.[part]);
}

/** There is always a blank row for the next plan, so no button is needed to add one. */
function withSpare(rows: Row[]): Row[] {
  const needsOne = rows.length === 0 || isFilled(rows.at(-1));
  return (needsOne ? [...rows, toRow(undefined)] : rows).slice(0, MAX_PLANS);
}

/** Nothing for a box that already holds just what it is read as. */
function readings(row: Row, currency: Currency): Record<Part, string | undefined> {
  const hint = (part: Part, value: number | undefined): string | undefined => {
    if (value === undefined) return undefined;
    const read = part === 'months' ? String(value) : formatMoney(value, currency);
    return read === row[part] ? undefined : `Read as ${read}`;
  };
  const price = valueOf(parsePlanPrice(row.price, currency));
  const deposit = price && row.deposit ? valueOf(parseDeposit(row.deposit, price, currency)) : undefined;
  return {
    months: hint('months', valueOf(parseMonths(row.months))),
    price: hint('price', price),
    deposit: hint('deposit', deposit),
  };
}

export function PlanFields({
  saved,
  currency,
}: {
  saved: Partial<ListingFacts>;
  currency: Currency;
}): ReactElement {
  const sent = useSubmitted('payment_plans').value;
  const [rows, setRows] = useState(() =>
    withSpare(
      Array.isArray(sent)
        ? (sent as Partial<Row>[]).map(toRow)
        : (saved.payment_plans ?? []).map(({ months, price, deposit }) => ({
            months: String(months),
            price: formatMoney(price, saved.currency),
            deposit: formatMoney(deposit, saved.currency),
          })),
    ),
  );
  const count = rows.filter(isFilled).length;
  return (
    <FoldedSection
      title="Instalment plans"
      hint={count > 0 ? `${count} offered` : 'If it can be paid for over time'}
    >
      <p className="hint mt-0">
        The total includes the deposit, which may be a share such as 30%. Leave the fees out: the page adds
        them. Empty a plan to remove it.
      </p>
      {rows.map((row, index) => (
        <fieldset key={index} className="grid min-w-0 grid-cols-1 gap-3 sm:grid-cols-3 sm:gap-x-5">
          <legend className="mb-2 font-bold">{`Plan ${index + 1}`}</legend>
          {PARTS.map((part) => (
            <TextField
              key={part}
              name={`payment_plans[${index}][${part}]`}
              label={LABELS[part]}
              value={row[part]}
              onChange={({ target }) =>
                setRows(
                  withSpare(rows.map((other) => (other === row ? { ...row, [part]: target.value } : other))),
                )
              }
              hint={readings(row, currency)[part]}
              inputMode={part === 'months' ? 'numeric' : undefined}
              autoComplete="off"
            />
          ))}
        </fieldset>
      ))}
      <FieldError name="payment_plans" />
    </FoldedSection>
  );
}
