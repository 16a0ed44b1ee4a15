import type { ReactElement } from 'react';
import { Checkbox, SelectField, TextArea, TextField, type Option } from '../../../ui/fields.tsx';
import { FoldedSection, FormSection } from '../../../ui/form-section.tsx';
import { useStaff } from '../../accounts/profile/staff-context.ts';
import type { AgentChoice } from '../../agents/agents.server.ts';
import { useSite } from '../../content/site-context.ts';
import { fieldLabel, namesOf, ROOM_FIELDS } from '../../listings/model/fields.ts';
import type { Listing } from '../../listings/model/listing.ts';
import { PinPicker } from '../../map/pin-picker.tsx';
import { AmenityFields } from './amenity-fields.tsx';
import { EstatePrice } from './estate-price.tsx';
import { PlaceFields } from './place-fields.tsx';
import { PriceFields } from './price-fields.tsx';
import { RoomField } from './room-field.tsx';
import { SizeFields } from './size-fields.tsx';
import { TitleFields } from './title-fields.tsx';
import { TypeFields } from './type-fields.tsx';

const AVAILABILITY_OPTIONS: Option[] = [
  ['available', 'Available'],
  ['draft', 'Draft: only staff see it'],
  ['reserved', 'Reserved'],
  ['sold', 'Sold'],
  ['let', 'Let'],
  ['withdrawn', 'Withdrawn: only staff see it'],
];

/** Every field but the media. One that starts from `useInitial` or `useSubmitted` is kept in the draft. */
export function ListingFields({
  listing,
  agents,
}: {
  listing?: Listing;
  agents: AgentChoice[];
}): ReactElement {
  const saved: Partial<Listing> = listing ?? {};
  const { brand } = useSite();
  const user = useStaff();
  const agentOptions = agents.map(({ id, name }): Option => [id, name]);
  return (
    <>
      <FormSection title="The property">
        <TextField
          name="title"
          label="Title"
          defaultValue={saved.title}
          hint="Such as “4 bedroom detached duplex with BQ”."
          required
        />
        <TypeFields saved={saved} />
        {/* Hidden for land by CSS alone, unless one is at fault. They are still sent, so nothing saved is lost. */}
        <div className="grid grid-cols-3 gap-x-3 sm:gap-x-5 [form:has(option[value=land]:checked)_&:not(:has([aria-invalid]))]:hidden">
          {namesOf(ROOM_FIELDS).map((name) => (
            <RoomField key={name} name={name} label={fieldLabel(name)} saved={saved[name]} />
          ))}
        </div>
        {!saved.stock && <SizeFields saved={saved.size} />}
        <TextArea
          name="description"
          label="Description"
          defaultValue={saved.description}
          hint="At least 5 characters."
          rows={8}
          minLength={5}
          required
        />
      </FormSection>
      <FormSection title="Where it is">
        <PlaceFields saved={saved} />
      </FormSection>
      <PinPicker saved={saved} tiles={brand.tiles} />
      {listing?.stock ? <EstatePrice listing={listing} /> : <PriceFields saved={saved} />}
      <TitleFields saved={saved.title_documents} />
      <AmenityFields saved={saved.features} />
      <FoldedSection title="More details" hint="Agent, private notes, and whether it is a draft">
        <SelectField
          name="agent_id"
          label="Agent"
          hint="Clients contact this person, who can also edit the property if they have a login."
          options={listing ? [...agentOptions, ['', 'None: clients contact the firm']] : agentOptions}
          defaultValue={listing ? listing.agent_id : user?.agent_id}
        />
        <SelectField
          name="availability"
          label="Availability"
          options={AVAILABILITY_OPTIONS}
          defaultValue={saved.availability ?? 'available'}
        />
        <input type="hidden" name="featured" value="" />
        <Checkbox name="featured" label="Featured on the home page" defaultChecked={saved.featured} />
        <TextArea
          name="private_notes"
          label="Private notes"
          hint="The landlord, the commission, the exact address. Only those who can edit this property see them."
          defaultValue={saved.private_notes}
          rows={3}
        />
      </FoldedSection>
    </>
  );
}
