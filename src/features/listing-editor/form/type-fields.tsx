import { useState, type ReactElement } from 'react';
import { PROPERTY_TYPES, SUB_TYPE_NAMES, SUB_TYPES, TYPE_LABELS } from '../../../domain/property-kinds.ts';
import { SelectField, useInitial, type Option } from '../../../ui/fields.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import type { Listing } from '../../listings/model/listing.ts';

export function TypeFields({ saved }: { saved: Partial<Listing> }): ReactElement {
  const [type, setType] = useState(useInitial('property_type', saved.property_type ?? 'house'));
  const [subType, setSubType] = useState(useInitial('sub_type', saved.sub_type));
  // Without scripts the list cannot follow the type, so it names the type of each entry.
  const isScripted = useHydrated();
  const options = SUB_TYPE_NAMES.flatMap((name): Option[] => {
    const { type: parent, label } = SUB_TYPES[name];
    if (!isScripted) return [[name, `${TYPE_LABELS[parent]}: ${label}`]];
    return parent === type ? [[name, label]] : [];
  });
  return (
    // Half of a phone's width cuts off "Semi-detached duplex".
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <SelectField
        name="property_type"
        label="Property type"
        options={PROPERTY_TYPES.filter((name) => !saved.stock || name === 'land').map((name) => [
          name,
          TYPE_LABELS[name],
        ])}
        value={type}
        onChange={(event) => setType(event.target.value)}
      />
      <SelectField
        name="sub_type"
        label="Sub-type"
        options={[['', '–'], ...options]}
        value={options.some(([name]) => name === subType) ? subType : ''}
        onChange={(event) => setSubType(event.target.value)}
      />
    </div>
  );
}
