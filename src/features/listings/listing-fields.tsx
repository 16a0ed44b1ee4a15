import type { ReactElement } from 'react';
import { Checkbox, FieldError, SelectField, TextArea, TextField, type Option } from '../../ui/fields.tsx';
import { FoldedSection, FormSection } from '../../ui/form-section.tsx';
import type { AgentChoice } from '../agents/agents.server.ts';
import { PinPicker } from '../map/pin-picker.tsx';
import { useShell } from '../site/shell.ts';
import type { Listing } from './listing.ts';
import { PlaceFields } from './place-fields.tsx';
import { PriceFields } from './price-fields.tsx';
import { RoomField } from './room-field.tsx';
import { SizeFields } from './size-fields.tsx';
import { AMENITIES, PROPERTY_TYPES, TYPE_LABELS } from './vocabulary.ts';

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
  const { user } = useShell();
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
        <div className="grid grid-cols-2 gap-x-3 gap-y-5 sm:grid-cols-3 sm:gap-x-5">
          <SelectField
            name="property_type"
            label="Property type"
            options={PROPERTY_TYPES.map((type) => [type, TYPE_LABELS[type]])}
            defaultValue={saved.property_type ?? 'house'}
            className="max-sm:col-span-2"
          />
          <RoomField name="bedrooms" label="Bedrooms" saved={saved.bedrooms} />
          <RoomField name="bathrooms" label="Bathrooms" saved={saved.bathrooms} />
        </div>
        <SizeFields saved={saved.size} />
        <TextArea
          name="description"
          label="Description"
          defaultValue={saved.description}
          hint="At least 5 characters."
          minLength={5}
          required
        />
      </FormSection>
      <FormSection title="What it costs">
        <PriceFields saved={saved} />
      </FormSection>
      <FormSection title="Where it is">
        <PlaceFields saved={saved} />
      </FormSection>
      <PinPicker saved={saved} />
      <FormSection title="Amenities">
        <div className="grid grid-cols-2 gap-x-3 sm:grid-cols-3">
          <input type="hidden" name="features" value="" />
          {AMENITIES.map((amenity) => (
            <Checkbox
              key={amenity}
              name="features"
              value={amenity}
              label={amenity}
              defaultChecked={saved.features?.includes(amenity)}
            />
          ))}
        </div>
        <FieldError name="features" />
      </FormSection>
      <FoldedSection title="More details" hint="Its agent and availability, or keep it as a draft">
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
      </FoldedSection>
    </>
  );
}
