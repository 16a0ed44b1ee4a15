import type { ReactElement } from 'react';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { FieldError, TextArea, useInitial } from '../../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { SpamTrap } from '../../../ui/spam-trap.tsx';
import { choiceOf, type Offer } from '../../estates/offer.ts';
import { PrivacyNote, ReplyFields } from '../../leads/inquiries/sending/reply-fields.tsx';

const NO_PLOT = '{}';

/** The total goes with it, so that nobody asks at a price that they have not seen. */
const asField = (offer: Offer): string =>
  JSON.stringify({ ...choiceOf(offer), total_kobo: offer.quote.total_kobo });

/** They are in the form, since a link to another plot would lose what was typed without scripts. */
function OtherOffers({ offers }: { offers: Offer[] }): ReactElement {
  const sent = useInitial('choice');
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="label">What would you like instead?</legend>
      {offers.map((offer) => (
        <label key={asField(offer)} className="check py-2">
          <input type="radio" name="choice" value={asField(offer)} defaultChecked={sent === asField(offer)} />
          <span className="min-w-0 max-sm:text-[0.9375rem]">
            {offer.label}{' '}
            <span className="block text-sm text-muted">
              {`${planName(offer.months)}: ${formatKobo(offer.quote.total_kobo)} with fees`}
            </span>
          </span>
        </label>
      ))}
      <label className="check max-sm:text-[0.9375rem]">
        <input
          type="radio"
          name="choice"
          value={NO_PLOT}
          defaultChecked={sent === NO_PLOT || offers.length === 0}
        />
        Tell me if a plot comes free
      </label>
      <FieldError name="choice" />
    </fieldset>
  );
}

/** Without an `offer`, it asks which of the `others`. The page's route handles the `reserve` intent. */
export function RequestForm({ offer, others }: { offer: Offer | null; others: Offer[] }): ReactElement {
  return (
    <ActionForm intent="reserve" className="mt-5 grid grid-cols-1 gap-4 sm:grid-cols-2">
      <SpamTrap />
      {offer ? <input type="hidden" name="choice" value={asField(offer)} /> : <OtherOffers offers={others} />}
      <ReplyFields />
      <TextArea name="note" label="Anything else? (optional)" rows={2} className="col-span-full" />
      <div className="col-span-full flex flex-wrap items-center gap-x-5 gap-y-3">
        <SubmitButton busyLabel="Sending..." className="button px-8 max-sm:w-full">
          {offer ? 'Ask to reserve' : 'Send'}
        </SubmitButton>
        <PrivacyNote />
      </div>
    </ActionForm>
  );
}
