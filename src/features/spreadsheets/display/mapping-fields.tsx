import type { ReactElement } from 'react';
import { SelectField, type Option } from '../../../ui/fields.tsx';
import { COLUMN_LABELS, type Mapping } from '../columns/columns.ts';

const OPTIONS: Option[] = [['', 'Do not import'], ...Object.entries(COLUMN_LABELS)];

interface MappingProps {
  header: string[];
  mapping: Mapping;
  /** A few cells of each column. */
  examples: string[][];
}

export function MappingFields({ header, mapping, examples }: MappingProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-6 gap-y-4 sm:grid-cols-2">
      {header.map((heading, index) => (
        <SelectField
          key={index}
          name={`mapping[${index}]`}
          label={heading || `Column ${index + 1}`}
          options={OPTIONS}
          defaultValue={mapping[index]}
          hint={
            <span className="line-clamp-2">{examples[index]?.join(' · ') || 'Empty in the first rows'}</span>
          }
        />
      ))}
    </div>
  );
}
