import type { ReactElement } from 'react';
import { formatPhone } from '../../../domain/phone.ts';
import { TextField } from '../../../ui/fields.tsx';
import type { RealtorRecord } from '../schema.server.ts';

/** A sign-up has its email already. */
export function RealtorFields({
  realtor,
  isSignUp,
}: {
  realtor?: Partial<RealtorRecord>;
  isSignUp?: boolean;
}): ReactElement {
  return (
    <div className={`grid grid-cols-1 items-start gap-5 ${isSignUp ? '' : 'sm:grid-cols-2'}`}>
      <TextField
        name="name"
        label="Name"
        hint="Buyers see it when they check the realtor."
        defaultValue={realtor?.name}
        required
      />
      <TextField
        name="phone"
        label="Phone"
        type="tel"
        hint="Buyers who check this number are told that it is your realtor’s, so be sure of it."
        defaultValue={formatPhone(realtor?.phone ?? '')}
      />
      {!isSignUp && (
        <TextField
          name="email"
          label="Email"
          type="email"
          hint={
            realtor?.has_login
              ? 'They log in with it. Changing it signs them out.'
              : 'Needed only for a login.'
          }
          defaultValue={realtor?.email}
        />
      )}
      <TextField
        name="commission_percent"
        label="Commission (%)"
        inputMode="decimal"
        hint="For new sales. Each sale keeps the rate that it was made at."
        defaultValue={realtor?.commission_percent}
        required
      />
      {!isSignUp && (
        <TextField
          name="tax_id"
          label="Tax ID"
          hint="Optional. It sets which rate of tax is withheld."
          defaultValue={realtor?.tax_id}
        />
      )}
    </div>
  );
}
