import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { TextField } from '../../../../ui/fields.tsx';
import { CountryField, PHONE_HINT } from './country-field.tsx';

/** A name and one way to reply, for a form of two columns. */
export function ReplyFields({ emailHint }: { emailHint?: string }): ReactElement {
  return (
    <>
      <TextField name="name" label="Name" autoComplete="name" required />
      <TextField name="email" label="Email" type="email" autoComplete="email" hint={emailHint} />
      <CountryField />
      <TextField name="phone" label="Phone or WhatsApp" type="tel" autoComplete="tel" hint={PHONE_HINT} />
    </>
  );
}

export function PrivacyNote(): ReactElement {
  return (
    <p className="text-sm text-muted">
      We use these details to answer you. See our{' '}
      <Link to="/privacy" className="link">
        privacy notice
      </Link>
      .
    </p>
  );
}
