import type { ReactElement } from 'react';
import { SelectField, type Option } from '../../ui/fields.tsx';
import { NOBODY, workloadInWords, type Taker, type Workload } from './workload.ts';

export const takerOptions = (takers: Taker[]): Option[] => takers.map(({ id, name }) => [id, name]);

interface TakerProps {
  workload: Workload;
  takers: Taker[];
  /** Offers to leave everything where it is. */
  isOptional?: boolean;
}

/** Nobody is chosen in advance, since a hand-over cannot be undone. */
export function TakerField({ workload, takers, isOptional }: TakerProps): ReactElement {
  const held = workloadInWords(workload);
  const ask: Option[] = held || !isOptional ? [['', 'Choose a person']] : [];
  const nobody: Option[] = isOptional ? [[NOBODY, 'Nobody for now']] : [];
  return (
    <SelectField
      name="taker"
      label="Hand over to"
      hint={
        held
          ? `They have ${held}. Whoever takes over is mailed, and keeps them.`
          : 'They have no properties, leads, inspections or sales.'
      }
      defaultValue={ask.length > 0 ? '' : NOBODY}
      options={[...ask, ...takerOptions(takers), ...nobody]}
    />
  );
}
