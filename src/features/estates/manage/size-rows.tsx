import { Fragment, type ReactElement } from 'react';
import { planMonths, planName } from '../../../domain/ledger/schedule.ts';
import { MAX_PLANS } from '../../../domain/money/typed-costs.ts';
import { parseSize, sqmFirst } from '../../../domain/size.ts';
import { valueOf } from '../../../lib/reading.ts';
import { MAX_SIZES, type EstateSize } from '../estate.ts';
import { amountInWords, ReadField } from './read-field.tsx';
import { RowList, type RowProps } from './row-list.tsx';
import { toSizeRow, type SizeRow } from './terms-rows.ts';

const USUAL_PLANS = [0, 6, 12].map(planName);

/** A new size is offered the plans of the one before it. */
function blankAfter(last?: SizeRow): SizeRow {
  const plans = last?.months.filter((_, at) => last.prices[at]) ?? [];
  const months = plans.length > 0 ? plans : USUAL_PLANS;
  return { id: '', name: '', size: '', months, prices: months.map(() => '') };
}

function SizeFields({ row, prefix, change }: RowProps<SizeRow>): ReactElement {
  const size = valueOf(parseSize(row.size, 'sqm'));
  const count = Math.min(Math.max(row.months.length, row.prices.findLastIndex(Boolean) + 2), MAX_PLANS);
  const plans = Array.from({ length: count }, (_, at) => ({
    months: row.months[at] ?? '',
    prices: row.prices[at] ?? '',
  }));
  const setCell = (column: 'months' | 'prices', at: number) => (text: string) =>
    change({ [column]: plans.map((plan, other) => (other === at ? text : plan[column])) });
  return (
    <>
      <input type="hidden" name={`${prefix}[id]`} value={row.id} />
      <ReadField
        name={`${prefix}[size]`}
        label="Plot size"
        value={row.size}
        onChange={(text) => change({ size: text })}
        reading={size && sqmFirst(size)}
        hint={row.size ? undefined : '450 sqm, or 50x100 ft'}
      />
      <ReadField
        name={`${prefix}[name]`}
        label="Name (optional)"
        value={row.name}
        onChange={(name) => change({ name })}
      />
      {plans.map(({ months, prices: price }, at) => {
        const length = valueOf(planMonths.read(months));
        const plan = length === undefined ? undefined : planName(length);
        return (
          <Fragment key={at}>
            <ReadField
              name={`${prefix}[months][${at}]`}
              label={`Plan ${at + 1}`}
              value={months}
              onChange={setCell('months', at)}
              reading={plan}
              hint={months ? undefined : 'In months'}
            />
            <ReadField
              name={`${prefix}[prices][${at}]`}
              label={plan ? `Price, ${plan.toLowerCase()}` : 'Price'}
              value={price}
              onChange={setCell('prices', at)}
              reading={amountInWords(price)}
            />
          </Fragment>
        );
      })}
    </>
  );
}

export function SizeRows({ sizes }: { sizes: EstateSize[] }): ReactElement {
  return (
    <RowList
      name="sizes"
      noun="size"
      max={MAX_SIZES}
      needsOne
      saved={sizes.map(toSizeRow)}
      blankAfter={blankAfter}
      isFilled={({ name, size, prices }) => [name, size, ...prices].some(Boolean)}
    >
      {(props) => <SizeFields {...props} />}
    </RowList>
  );
}
