import type { ReactElement } from 'react';
import { TextField } from '../../../ui/fields.tsx';
import { CountryField } from '../../leads/inquiries/sending/country-field.tsx';

/** For booking someone else, so the browser must not offer the typist's own details. */
export function OtherPersonFields(): ReactElement {
  return (
    <>
      <TextField
        name="name"
        label="Their name"
        autoComplete="off"
        autoCapitalize="words"
        className="col-span-full"
        required
      />
      <CountryField />
      <TextField name="phone" label="Their phone or WhatsApp" type="tel" autoComplete="off" required />
      <TextField name="email" label="Their email (optional)" type="email" autoComplete="off" />
    </>
  );
}
