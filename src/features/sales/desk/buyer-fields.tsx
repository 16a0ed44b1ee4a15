import type { ReactElement } from 'react';
import { SelectField, TextArea, TextField, type Option } from '../../../ui/fields.tsx';
import { CountryField } from '../../leads/inquiries/sending/country-field.tsx';
import type { Buyer } from '../sale.ts';

const KINDS: Option[] = [
  ['false', 'A person or a couple'],
  ['true', 'A company'],
];

interface BuyerFieldsProps {
  buyer: Partial<Buyer>;
  /** The fields are named `group[name]`. */
  group?: string;
  country?: Option;
}

/** For a grid of one or two columns. */
export function BuyerFields({ buyer, group, country }: BuyerFieldsProps): ReactElement {
  const field = (key: keyof Buyer): { name: string; defaultValue: string } => ({
    name: group ? `${group}[${key}]` : key,
    defaultValue: String(buyer[key] ?? (key === 'is_company' ? false : '')),
  });
  return (
    <>
      <TextField
        {...field('name')}
        label="Name for the documents"
        hint="In full, as it should be on receipts and the deed."
        autoCapitalize="words"
        className="col-span-full"
        required
      />
      <SelectField {...field('is_company')} label="Kind of buyer" options={KINDS} className="col-span-full" />
      <TextField
        {...field('email')}
        label="Email"
        type="email"
        hint="Receipts are mailed here."
        className="col-span-full"
      />
      <CountryField saved={country} />
      <TextField {...field('phone')} label="Phone" type="tel" />
      <TextArea {...field('address')} label="Address" rows={2} className="col-span-full" />
      <TextField {...field('next_of_kin')} label="Next of kin" autoCapitalize="words" />
      <TextField {...field('next_of_kin_phone')} label="Next of kin’s phone" type="tel" />
      <TextField {...field('id_kind')} label="Kind of ID" hint="Such as NIN, passport or RC number." />
      <TextField {...field('id_number')} label="ID number" />
    </>
  );
}
