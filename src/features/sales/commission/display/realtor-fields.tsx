// Choosing a sale's realtor, as it is made and later.
import type { ReactElement, ReactNode } from 'react';
import { SelectField, TextField, type Option } from '../../../../ui/fields.tsx';
import { FormSection } from '../../../../ui/form-section.tsx';
import { useFormState } from '../../../../ui/form.tsx';
import { ReasonedForm } from '../../desk/reasoned-form.tsx';

interface NewSaleRealtorProps {
  realtors: Option[];
  /** Who brought the buyer, if that is known before the sale is made. */
  keeper: string | undefined;
}

/** The reason is asked for only once the server has said that it is needed. */
export function NewSaleRealtor({ realtors, keeper }: NewSaleRealtorProps): ReactNode {
  const { errors, values } = useFormState();
  if (realtors.length === 0 && !keeper) return null;
  return (
    <FormSection title="Realtor" hint="They earn commission on this sale.">
      <SelectField
        name="realtor_id"
        label="Brought by"
        options={[['', keeper ?? 'Whoever registered them'], ...realtors]}
        hint={
          keeper
            ? `${keeper} brought this buyer. Only an administrator can name another.`
            : 'If no realtor registered this buyer, the sale has none.'
        }
        className="max-w-md"
      />
      {Boolean(errors.realtor_reason ?? values?.realtor_reason) && (
        <TextField name="realtor_reason" label="Reason for naming another realtor" />
      )}
    </FormSection>
  );
}

export function ChangeRealtorForm({ id, realtors }: { id: number | null; realtors: Option[] }): ReactElement {
  return (
    <ReasonedForm
      intent="realtor"
      label={id === null ? 'Name a realtor' : 'Change the realtor'}
      effect={`All of this sale’s commission goes to the realtor you choose, at their present rate.${id === null ? '' : ' The former one owes back what they were paid for it.'}`}
      button="Save the realtor"
    >
      <input type="hidden" name="shown_realtor" value={id ?? ''} />
      <SelectField
        key={id}
        name="realtor_id"
        label="Realtor"
        options={[['', 'No realtor'], ...realtors]}
        defaultValue={id}
        className="col-span-full"
      />
    </ReasonedForm>
  );
}
