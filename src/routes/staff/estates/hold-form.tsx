import type { ReactElement } from 'react';
import { CountryField } from '../../../features/leads/inquiries/sending/country-field.tsx';
import { TextField, type Option } from '../../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';

interface HoldFormProps {
  /** What a lead gave. */
  buyer?: { name: string; phone: string | null; email: string | null; country: Option };
  /** As a clock in Nigeria shows it. */
  until: string;
  maxDays: number;
}

export function HoldForm({ buyer, until, maxDays }: HoldFormProps): ReactElement {
  return (
    <ActionForm intent="hold" autoComplete="off" className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <TextField
        name="buyer[name]"
        label="Buyer’s name"
        defaultValue={buyer?.name}
        autoCapitalize="words"
        className="col-span-full"
        required
      />
      <CountryField saved={buyer?.country} />
      <TextField name="buyer[phone]" label="Phone (optional)" type="tel" defaultValue={buyer?.phone} />
      <TextField name="buyer[email]" label="Email (optional)" type="email" defaultValue={buyer?.email} />
      <TextField
        name="until"
        label="Hold until"
        type="datetime-local"
        defaultValue={until}
        hint={`West Africa Time, within ${maxDays} days. It then ends by itself.`}
      />
      <SubmitButton busyLabel="Holding..." className="button col-span-full sm:w-fit">
        Hold this plot
      </SubmitButton>
    </ActionForm>
  );
}
