// What is charged on top of a plot's price: premiums and fees.
import type { ReactElement } from 'react';
import type { EstateFee, Premium } from '../../../domain/ledger/quote.ts';
import { MAX_FEES } from '../../../domain/money/costs.ts';
import { SelectField } from '../../../ui/fields.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import { MAX_PREMIUMS } from '../estate.ts';
import { amountInWords, percentInWords, ReadField } from './read-field.tsx';
import { RowList, type RowProps } from './row-list.tsx';
import { FEE_BASES, toFeeRow, type FeeRow, type PremiumRow } from './terms-rows.ts';

export function PremiumRows({ premiums }: { premiums: Premium[] }): ReactElement {
  return (
    <RowList<PremiumRow>
      name="premiums"
      noun="premium"
      max={MAX_PREMIUMS}
      saved={premiums.map(({ name, percent }) => ({ name, percent: String(percent) }))}
      blankAfter={() => ({ name: '', percent: '' })}
      isFilled={({ name, percent }) => Boolean(name || percent)}
    >
      {({ row, prefix, change }) => (
        <>
          <ReadField
            name={`${prefix}[name]`}
            label="Name"
            value={row.name}
            onChange={(name) => change({ name })}
          />
          <ReadField
            name={`${prefix}[percent]`}
            label="Adds (%)"
            value={row.percent}
            onChange={(percent) => change({ percent })}
            reading={percentInWords(row.percent)}
            isNumber
          />
        </>
      )}
    </RowList>
  );
}

function FeeFields({ row, prefix, change }: RowProps<FeeRow>): ReactElement {
  const isShare = row.basis === 'percent';
  const amount = amountInWords(row.figure);
  // Without scripts the fields cannot follow the choice.
  const hasMinimum = !useHydrated() || isShare;
  return (
    <>
      <ReadField
        name={`${prefix}[name]`}
        label="Name"
        value={row.name}
        onChange={(name) => change({ name })}
        className="max-sm:col-span-full"
      />
      <SelectField
        name={`${prefix}[basis]`}
        label="Charged"
        options={Object.entries(FEE_BASES)}
        value={row.basis}
        onChange={({ target }) => change({ basis: target.value })}
      />
      <ReadField
        name={`${prefix}[figure]`}
        label={isShare ? 'Share (%)' : 'Amount'}
        value={row.figure}
        onChange={(figure) => change({ figure })}
        reading={
          isShare
            ? percentInWords(row.figure)
            : amount && amount + (row.basis === 'per_sqm' ? ' per sqm' : '')
        }
        isNumber={isShare}
      />
      {hasMinimum && (
        <ReadField
          name={`${prefix}[minimum]`}
          label="At least (optional)"
          value={row.minimum}
          onChange={(minimum) => change({ minimum })}
          reading={amountInWords(row.minimum)}
        />
      )}
    </>
  );
}

export function FeeRows({ fees }: { fees: EstateFee[] }): ReactElement {
  return (
    <RowList
      name="fees"
      noun="fee"
      max={MAX_FEES}
      saved={fees.map(toFeeRow)}
      blankAfter={() => ({ name: '', basis: 'amount', figure: '', minimum: '' })}
      isFilled={({ name, figure }) => Boolean(name || figure)}
    >
      {(props) => <FeeFields {...props} />}
    </RowList>
  );
}
