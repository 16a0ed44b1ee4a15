import type { ReactElement } from 'react';
import { SelectField, TextArea, TextField, type Option } from '../../../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../../../ui/form.tsx';
import { SpamTrap } from '../../../../ui/spam-trap.tsx';
import { USER_TYPES } from '../inquiry.ts';
import { CountryField, PHONE_HINT } from './country-field.tsx';
import { PrivacyNote } from './reply-fields.tsx';

const USER_TYPE_OPTIONS: Option[] = [['', 'Choose one'], ...USER_TYPES.map((type): Option => [type, type])];

/** About a listing it is shorter. The page's route handles the `inquire` intent. */
export function InquiryForm({ listingId }: { listingId?: number }): ReactElement {
  const isGeneral = listingId === undefined;
  return (
    <ActionForm intent="inquire" className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      {!isGeneral && <input type="hidden" name="property_id" value={listingId} />}
      <SpamTrap />
      <p className="col-span-full text-sm text-muted">
        {isGeneral
          ? 'Please fill in every field.'
          : 'Give your name, a message and at least one way to reach you.'}
      </p>
      <TextField name="name" label="Name" autoComplete="name" required />
      <TextField name="email" label="Email" type="email" autoComplete="email" required={isGeneral} />
      <CountryField />
      <TextField
        name="phone"
        label="Phone"
        type="tel"
        autoComplete="tel"
        hint={PHONE_HINT}
        required={isGeneral}
      />
      <TextField
        name="whatsapp"
        label="WhatsApp"
        type="tel"
        autoComplete="tel"
        hint="It can be the same number."
        required={isGeneral}
      />
      {isGeneral && <SelectField name="user_type" label="User type" options={USER_TYPE_OPTIONS} required />}
      <TextArea
        name="message"
        label="Message"
        className="col-span-full"
        defaultValue={isGeneral ? '' : 'Is this property still available? I would like to know more.'}
        required
      />
      <div className="col-span-full flex flex-wrap items-center gap-x-5 gap-y-3">
        <SubmitButton busyLabel="Sending..." className="button px-8 max-sm:w-full">
          Send Message
        </SubmitButton>
        <PrivacyNote />
      </div>
    </ActionForm>
  );
}
