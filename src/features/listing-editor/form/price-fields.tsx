import { useState, type ReactElement } from 'react';
import { formatPrice, PRICE_BASES, type Currency, type PriceBasis } from '../../../domain/money/money.ts';
import { parseMoney } from '../../../domain/money/read-money.ts';
import { BASES_BY_STATUS, STATUSES, type Status } from '../../../domain/property-kinds.ts';
import { valueOf } from '../../../lib/reading.ts';
import { formatNumber } from '../../../lib/text.ts';
import { Checkbox, Segments, SelectField, TextField, useInitial, type Option } from '../../../ui/fields.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import { useSite } from '../../content/site-context.ts';
import type { ListingFacts } from '../../listings/model/listing.ts';
import { FeeFields } from './fee-fields.tsx';
import { PlanFields } from './plan-fields.tsx';

const CURRENCY_OPTIONS: Option[] = [
  ['NGN', 'Naira (₦)'],
  ['USD', 'US dollars ($)'],
];

function basisOption(basis: PriceBasis): Option {
  return [basis, basis === 'total' ? 'In total' : `Per ${basis}`];
}

/** Status, price, basis and currency, which depend on one another, and the fees and plans that follow them. */
export function PriceFields({ saved }: { saved: Partial<ListingFacts> }): ReactElement {
  const [status, setStatus] = useState(useInitial('status', saved.status ?? 'For Sale') as Status);
  const [text, setText] = useState(useInitial('price', saved.price && formatNumber(saved.price)));
  const [currency, setCurrency] = useState(useInitial('currency', saved.currency ?? 'NGN') as Currency);
  const isDefault = saved.status && saved.price_basis === BASES_BY_STATUS[saved.status][0];
  const [chosenBasis, setBasis] = useState(useInitial('price_basis', isDefault ? '' : saved.price_basis));

  const { dollar_rate } = useSite().brand;
  const allowed = BASES_BY_STATUS[status] ?? BASES_BY_STATUS['For Sale'];
  const basis = allowed.find((name) => name === chosenBasis) ?? allowed[0];
  const money = valueOf(parseMoney(text));
  // Without scripts the choices cannot follow the status, so a blank one stands for its default.
  const isScripted = useHydrated();
  const options: Option[] = isScripted
    ? allowed.map(basisOption)
    : [['', 'In total, or per year for a rent'], ...PRICE_BASES.map(basisOption)];

  const type = (typed: string): void => {
    setText(typed);
    const stated = valueOf(parseMoney(typed));
    if (stated?.currency) setCurrency(stated.currency);
    if (stated?.basis) setBasis(stated.basis);
  };
  return (
    <>
      <FormSection title="What it costs">
        <div className="grid grid-cols-2 gap-x-3 gap-y-5 sm:gap-x-5">
          <Segments
            name="status"
            label="Status"
            options={STATUSES.map((name) => [name, name] as const)}
            value={status}
            onChange={setStatus}
            className="max-sm:col-span-2"
          />
          <TextField
            name="price"
            label="Price"
            value={text}
            onChange={(event) => type(event.target.value)}
            hint={
              money
                ? `Read as ${formatPrice(money.amount, money.currency ?? currency, money.basis ?? basis)}`
                : 'Such as 45m, 750k or 45,000,000.'
            }
            autoComplete="off"
            required
            className="max-sm:col-span-2"
          />
          <SelectField
            name="price_basis"
            label="Charged"
            options={options}
            value={isScripted ? basis : chosenBasis}
            onChange={(event) => setBasis(event.target.value)}
          />
          <SelectField
            name="currency"
            label="Currency"
            options={CURRENCY_OPTIONS}
            value={currency}
            onChange={(event) => setCurrency(event.target.value as Currency)}
          />
          {currency === 'USD' && !dollar_rate && (
            <p className="notice col-span-2">
              No dollar rate is set, so this will sort last and no price filter will find it. An administrator
              sets the rate under Site Content.
            </p>
          )}
          <input type="hidden" name="price_on_request" value="" />
          <Checkbox
            name="price_on_request"
            label="On request: visitors see no amount, and it may be blank"
            defaultChecked={saved.price_on_request}
            className="col-span-2 -my-2 w-fit"
          />
        </div>
      </FormSection>
      <FeeFields
        saved={saved}
        pricing={{ status, price: money?.amount ?? null, currency, price_basis: basis }}
      />
      <PlanFields saved={saved} currency={currency} />
    </>
  );
}
