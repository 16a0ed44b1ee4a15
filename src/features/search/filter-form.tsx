import type { ReactElement, ReactNode } from 'react';
import { cityName, findState, placeKey, stateLabel, STATES } from '../../lib/places.ts';
import { fold, formatNumber } from '../../lib/text.ts';
import { Checkbox, Options, Segments, SelectField, type Option } from '../../ui/fields.tsx';
import { PROPERTY_TYPES } from '../listings/vocabulary.ts';
import { typeChoiceLabel } from './chips.ts';
import { isPriceText, stripCommas } from './price-text.ts';
import { CATEGORIES, readPrice, ROOMS_TOP, type Category, type TypeChoice } from './query.ts';
import { KeptParameters } from './search-box.tsx';
import type { Search } from './use-search.ts';
import { useTyped } from './use-typed.ts';

export const STATE_OPTIONS: Option[] = [
  ['all', 'All states'],
  ...STATES.map((state): Option => [state.id, stateLabel(state)]),
];

const OWN_PARAMETERS =
  'category state city propertyTypes minPrice maxPrice minBedroom maxBedroom minBathroom maxBathroom'.split(
    ' ',
  );

function Range({ label, children }: { label: string; children: [ReactNode, ReactNode] }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="label">{label}</legend>
      <div className="flex items-center gap-2 text-sm text-muted">
        {children[0]} to {children[1]}
      </div>
    </fieldset>
  );
}

function PriceBox({ search, name }: { search: Search; name: 'minPrice' | 'maxPrice' }): ReactElement {
  const { box, settle } = useTyped({
    value: search.query[name],
    read: (typed) => readPrice(stripCommas(typed)),
    write: (amount) => (amount === null ? '' : formatNumber(amount)),
    accepts: isPriceText,
    apply: (amount) => search.change({ [name]: amount }),
  });
  const [label, placeholder] = name === 'minPrice' ? ['Minimum price', '0'] : ['Maximum price', 'any'];
  return (
    <input
      name={name}
      aria-label={label}
      placeholder={placeholder}
      inputMode="decimal"
      {...box}
      // Closing the drawer removes the box, perhaps before the typing has paused.
      onBlur={settle}
      className="input px-2.5"
    />
  );
}

function RoomRange({ search, room }: { search: Search; room: 'Bedroom' | 'Bathroom' }): ReactElement {
  const select = (bound: 'min' | 'max'): ReactElement => {
    const name = `${bound}${room}` as const;
    const counts = new Set([...Array(ROOMS_TOP + 1).keys(), search.query[name]]);
    return (
      <select
        name={name}
        aria-label={`${bound === 'min' ? 'Minimum' : 'Maximum'} ${room.toLowerCase()}s`}
        value={search.query[name]}
        onChange={({ target }) => search.change({ [name]: Number(target.value) })}
        className="input"
      >
        <Options
          options={[...counts].map((count) => [count, count === ROOMS_TOP ? `${count}+` : String(count)])}
        />
      </select>
    );
  };
  return (
    <Range label={`${room}s`}>
      {select('min')}
      {select('max')}
    </Range>
  );
}

function TypeChoices({ search: { query, change } }: { search: Search }): ReactElement {
  const chosen: readonly TypeChoice[] = query.propertyTypes.length > 0 ? query.propertyTypes : PROPERTY_TYPES;
  const offered = [...new Set([...PROPERTY_TYPES, ...chosen])];
  const toggle = (type: TypeChoice): void => {
    const next = offered.filter((other) => chosen.includes(other) !== (other === type));
    change({ propertyTypes: PROPERTY_TYPES.every((other) => next.includes(other)) ? [] : next });
  };
  return (
    <fieldset>
      <legend className="label mb-0">Property type</legend>
      <div className="grid grid-cols-2 text-[0.9375rem]">
        {offered.map((type) => (
          <Checkbox
            key={type}
            name="propertyTypes"
            value={type}
            label={typeChoiceLabel(type)}
            checked={chosen.includes(type)}
            onChange={() => toggle(type)}
            className="gap-2"
          />
        ))}
      </div>
    </fieldset>
  );
}

/** `cities` are those of the chosen state, once they have loaded. */
export function FilterForm({
  search,
  cities,
}: {
  search: Search;
  cities: readonly string[] | undefined;
}): ReactElement {
  const { query, change } = search;
  const known = cities ?? findState(query.state)?.cities ?? [];
  const city =
    query.city && (known.find((name) => placeKey(name) === placeKey(query.city)) ?? cityName(query.city));
  const cityOptions = [...new Set([...known, city])]
    .filter(Boolean)
    .map((name): Option => [fold(name), name]);
  const notAll = (value: string): string => (value === 'all' ? '' : value);
  return (
    <form
      action="/properties"
      autoComplete="off"
      onSubmit={(event) => event.preventDefault()}
      className="grid grid-cols-1 gap-5"
    >
      <KeptParameters query={query} except={OWN_PARAMETERS} />
      <Segments
        name="category"
        label="Category"
        options={Object.entries(CATEGORIES) as [Category, string][]}
        value={query.category}
        onChange={(category) =>
          change(category === 'all' ? { category, minPrice: null, maxPrice: null } : { category })
        }
      />
      <SelectField
        name="state"
        label="State"
        options={STATE_OPTIONS}
        value={query.state || 'all'}
        onChange={({ target }) => change({ state: notAll(target.value), city: '' })}
      />
      <SelectField
        name="city"
        label="City"
        options={[['all', 'All cities'], ...cityOptions]}
        value={fold(city) || 'all'}
        onChange={({ target }) => change({ city: notAll(target.value) })}
      />
      <Range label={query.category === 'for-rent' ? 'Rent per year (₦)' : 'Price (₦)'}>
        <PriceBox search={search} name="minPrice" />
        <PriceBox search={search} name="maxPrice" />
      </Range>
      <TypeChoices search={search} />
      <RoomRange search={search} room="Bedroom" />
      <RoomRange search={search} room="Bathroom" />
      <button className="button without-scripts">Apply filters</button>
    </form>
  );
}
