import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { Editing } from '../../../ui/editing.tsx';
import { FieldError, TextField, useInitial } from '../../../ui/fields.tsx';
import { FoldedSection, FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import type { Estate, Shares } from '../estate.ts';
import { FeeRows, PremiumRows } from './charge-rows.tsx';
import { estatePath, ESTATES } from './paths.ts';
import { percentInWords, ReadField } from './read-field.tsx';
import { SizeRows } from './size-rows.tsx';
import { SHARE_LABELS, termsParts } from './terms-parts.ts';

const SHARES_OF: Record<keyof Shares, string> = {
  deposit_percent: 'of the land’s price, due when an instalment plan starts',
  allocation_percent: 'of the land’s price. Allocation warns while less is paid',
  late_fee_percent: 'of what is late. It is only proposed',
  refund_deduction_percent: 'of what was paid, on a cancellation. It is only proposed',
};

function ShareField({ name, saved }: { name: keyof Shares; saved: Shares }): ReactElement {
  // A blank deposit is none, and there is no zero to delete before typing.
  const [text, setText] = useState(useInitial(name, saved[name] || (name === 'allocation_percent' ? 0 : '')));
  const share = percentInWords(text);
  return (
    <ReadField
      name={name}
      label={SHARE_LABELS[name]}
      value={text}
      onChange={setText}
      reading={share && `${share} ${SHARES_OF[name]}.`}
      hint={`A share ${SHARES_OF[name]}.`}
      isNumber
    />
  );
}

export function TermsForm({ estate, isNew }: { estate: Estate; isNew: boolean }): ReactElement {
  return (
    <ActionForm intent="save" className="grid grid-cols-1 gap-4">
      <Editing parts={termsParts(estate)}>
        <FieldError name="property_id" />
        <FormSection title="The estate">
          <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
            <TextField
              name="name"
              label="Estate’s name"
              defaultValue={estate.name}
              hint="As it should stand on receipts and letters."
              autoCapitalize="words"
              required
            />
            <ShareField name="deposit_percent" saved={estate} />
          </div>
        </FormSection>
        <FormSection
          title="Sizes and prices"
          hint="A price, such as ₦3.5m, includes the deposit but no fees. A plan with no price is not offered. Empty a size to remove it."
        >
          <SizeRows sizes={estate.sizes} />
        </FormSection>
        <FormSection title="Premiums" hint="Such as Corner, 10%. You mark which plots have them afterwards.">
          <PremiumRows premiums={estate.premiums} />
        </FormSection>
        <FormSection title="Fees" hint="Such as Survey, Deed or Development levy. Each is charged per plot.">
          <FeeRows fees={estate.fees} />
        </FormSection>
        <FoldedSection title="More terms" hint="Allocation, late fees and refunds">
          <ShareField name="allocation_percent" saved={estate} />
          <ShareField name="late_fee_percent" saved={estate} />
          <ShareField name="refund_deduction_percent" saved={estate} />
        </FoldedSection>
      </Editing>
      <div className="form-bar">
        <Link to={isNew ? ESTATES : estatePath(estate.property_id)} data-cancel className="button outlined">
          Cancel
        </Link>
        <SubmitButton busyLabel="Saving..." className="button min-w-44 max-sm:flex-1">
          {isNew ? 'Make it an estate' : 'Save prices'}
        </SubmitButton>
      </div>
    </ActionForm>
  );
}
