import type { ChangeEvent, ReactElement } from 'react';
import { Form, useSubmit } from 'react-router';
import { Options, type Option } from '../../../ui/fields.tsx';
import { SearchInput } from '../../../ui/search-input.tsx';
import { SALE_STATES } from '../sale.ts';
import { MAX_SEARCH_LENGTH, type SaleFilter } from './filter.ts';

interface SaleFiltersProps {
  filter: SaleFilter;
  estates: { id: number; name: string }[];
}

export function SaleFilters({ filter: { q, property, state }, estates }: SaleFiltersProps): ReactElement {
  const submit = useSubmit();
  const apply = (event: ChangeEvent<HTMLSelectElement>): void =>
    void submit(event.target.form, { preventScrollReset: true });
  return (
    <Form
      role="search"
      aria-label="Sales"
      preventScrollReset
      className="mb-3 grid grid-cols-2 gap-2 md:grid-cols-4"
    >
      <div className="col-span-2 flex gap-2">
        <SearchInput searched={q} label="Buyer, reference or plot" maxLength={MAX_SEARCH_LENGTH} />
      </div>
      <select
        key={`estate ${property}`}
        name="property"
        aria-label="Estate"
        defaultValue={property}
        onChange={apply}
        className="input"
      >
        <Options options={[['', 'All estates'], ...estates.map(({ id, name }): Option => [id, name])]} />
      </select>
      <select
        key={`state ${state}`}
        name="state"
        aria-label="State of the sale"
        defaultValue={state}
        onChange={apply}
        className="input"
      >
        <Options options={[['', 'All sales'], ...Object.entries(SALE_STATES)]} />
      </select>
    </Form>
  );
}
