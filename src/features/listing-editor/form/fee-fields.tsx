import { Fragment, useState, type ReactElement } from 'react';
import {
  basePrice,
  FEE_KINDS,
  FEE_LABELS,
  feeAmount,
  MAX_FEES,
  moveInTotal,
  totalInWords,
  totalLabel,
  type Fee,
  type FeeKind,
} from '../../../domain/money/costs.ts';
import { formatMoney } from '../../../domain/money/money.ts';
import { parseCharge } from '../../../domain/money/typed-costs.ts';
import { valueOf } from '../../../lib/reading.ts';
import { FieldError, TextField } from '../../../ui/fields.tsx';
import { FoldedSection } from '../../../ui/form-section.tsx';
import { useSubmitted } from '../../../ui/form.tsx';
import type { ListingFacts } from '../../listings/model/listing.ts';

export type Pricing = Pick<ListingFacts, 'status' | 'price' | 'currency' | 'price_basis'>;

interface Row {
  kind: FeeKind;
  name: string;
  amount: string;
}

/** Each has one box, at its own place in `fees`. The other fees follow them. */
const USUAL_KINDS = FEE_KINDS.filter((kind) => kind !== 'other');
/** A browser without scripts cannot add a row, so there is more than one. */
const SPARE_ROWS = 2;
/** Half of a small phone's width cuts off a nine-digit amount. */
const PAIRS = 'grid min-w-0 grid-cols-1 gap-x-3 gap-y-4 min-[26rem]:grid-cols-2 sm:gap-x-5';

/** With its currency sign, so that changing the currency cannot quietly turn naira into dollars. */
function savedRows({ fees = [], currency }: Partial<ListingFacts>): Partial<Row>[] {
  return [
    ...USUAL_KINDS.map((kind) => fees.find((fee) => fee.kind === kind)),
    ...fees.filter(({ kind }) => kind === 'other'),
  ].map((fee) =>
    fee
      ? { name: fee.name, amount: 'percent' in fee ? `${fee.percent}%` : formatMoney(fee.amount, currency) }
      : {},
  );
}

function withSpares(given: (Partial<Record<keyof Row, unknown>> | undefined)[]): Row[] {
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  const used = Math.max(
    USUAL_KINDS.length,
    ...given.map((row, at) => (row?.name || row?.amount ? at + 1 : 0)),
  );
  const length = Math.min(Math.max(used + SPARE_ROWS, given.length), USUAL_KINDS.length + MAX_FEES);
  return Array.from({ length }, (_, at) => ({
    kind: USUAL_KINDS[at] ?? 'other',
    name: text(given[at]?.name),
    amount: text(given[at]?.amount),
  }));
}

export function FeeFields({
  saved,
  pricing,
}: {
  saved: Partial<ListingFacts>;
  pricing: Pricing;
}): ReactElement {
  const sent = useSubmitted('fees').value;
  const [rows, setRows] = useState(() =>
    withSpares(Array.isArray(sent) ? (sent as Partial<Row>[]) : savedRows(saved)),
  );
  const money = (amount: number): string => formatMoney(amount, pricing.currency);
  const base = basePrice(pricing);
  const read = rows.map(({ kind, amount }): Fee | undefined => {
    const charge = valueOf(parseCharge(amount, pricing.currency));
    return charge && { kind, ...charge };
  });
  const isUnclear = rows.some(({ name, amount }, index) => (name + amount).trim() && !read[index]);
  const total = isUnclear ? null : moveInTotal({ ...pricing, fees: read.flatMap((fee) => fee ?? []) });

  const reading = (fee: Fee | undefined, typed?: string): string | undefined => {
    if (!fee) return undefined;
    if ('amount' in fee) return money(fee.amount) === typed ? undefined : `Read as ${money(fee.amount)}`;
    return base === null ? `Read as ${fee.percent}%` : `Comes to ${money(feeAmount(fee, base))}`;
  };
  const box = (index: number, part: 'name' | 'amount', label: string): ReactElement => (
    <TextField
      name={`fees[${index}][${part}]`}
      label={label}
      value={rows[index]?.[part]}
      onChange={({ target }) =>
        setRows(withSpares(rows.map((row, at) => (at === index ? { ...row, [part]: target.value } : row))))
      }
      hint={part === 'amount' && reading(read[index], rows[index]?.amount)}
      autoComplete="off"
    />
  );
  const summary =
    total === null ? undefined : `${totalLabel(pricing.status)}: ${totalInWords(total, pricing)}`;
  return (
    <FoldedSection title="Fees" hint={summary ?? 'Agency, legal, caution and others'}>
      <p className="hint mt-0">
        Such as 10% or 750k. Leave a fee blank if you do not know it, and enter 0 if there is none.
      </p>
      {rows.map(({ kind }, index) => (
        <input key={index} type="hidden" name={`fees[${index}][kind]`} value={kind} />
      ))}
      <div className={PAIRS}>
        {USUAL_KINDS.map((kind, index) => (
          <div key={kind}>{box(index, 'amount', FEE_LABELS[kind])}</div>
        ))}
      </div>
      <fieldset className={PAIRS}>
        <legend className="font-bold">{FEE_LABELS.other}</legend>
        <p className="hint col-span-full">
          Name each one, such as Stamp duty. Empty both boxes to remove it.
        </p>
        {rows.slice(USUAL_KINDS.length).map((_, at) => (
          <Fragment key={at}>
            {box(USUAL_KINDS.length + at, 'name', `Fee ${at + 1} name`)}
            {box(USUAL_KINDS.length + at, 'amount', `Fee ${at + 1} amount`)}
          </Fragment>
        ))}
      </fieldset>
      <FieldError name="fees" />
      <p role="status" className="rounded-control bg-mint p-3 font-bold empty:sr-only">
        {summary}
      </p>
    </FoldedSection>
  );
}
