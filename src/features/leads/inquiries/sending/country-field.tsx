import { useCallback, type ReactElement } from 'react';
import { countryOfZone, PHONE_COUNTRIES } from '../../../../domain/phone-countries.ts';
import { SelectField, type Option } from '../../../../ui/fields.tsx';
import { useSubmitted } from '../../../../ui/form.tsx';

/** For the number that stands beside the country. */
export const PHONE_HINT = 'Abroad? Pick the country or type its + code.';

const OPTIONS = PHONE_COUNTRIES.map(([code, name]): Option => [code, name]);

/** Preset in the browser, since a cached page is the same for everyone. A choice already made stays. */
export function CountryField({ saved }: { saved?: Option }): ReactElement {
  const isChosen = useSubmitted('phone_country').wasSubmitted || saved !== undefined;
  const preset = useCallback(
    (select: HTMLSelectElement | null) => {
      if (isChosen || select?.value !== 'NG') return;
      select.value = countryOfZone(new Intl.DateTimeFormat().resolvedOptions().timeZone);
      select.dispatchEvent(new Event('change', { bubbles: true }));
    },
    [isChosen],
  );
  return (
    <SelectField
      ref={preset}
      name="phone_country"
      label="Country of the number"
      options={saved && !OPTIONS.some(([code]) => code === saved[0]) ? [saved, ...OPTIONS] : OPTIONS}
      defaultValue={saved?.[0]}
    />
  );
}
