import type { ReactElement } from 'react';
import { plural } from '../../../lib/text.ts';
import { Editing } from '../../../ui/editing.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { MATCHES_A_PAGE, wishPart, type LeadWish, type WishReading } from '../request.ts';
import { ListingLine, TellButtons } from './telling.tsx';
import { WishFields, WishParts } from './wish-fields.tsx';

function verdict({ parts }: WishReading, { isOpen, total }: LeadWish): string {
  if (parts.length === 0) return 'This reads as no place, price or kind of property, so it matches nothing.';
  if (!isOpen) return 'This lead is closed or in Spam, so it is not matched with properties.';
  if (total === 0) return 'Nothing matches yet. They will be named when a match is published.';
  return `${plural(total, 'property matches', 'properties match')}.`;
}

/** On a lead's page, whose route handles the `wish` and `tell` intents. */
export function WishPanel({ leadId, request }: { leadId: number; request: LeadWish }): ReactElement {
  const { wish, matches, total, page } = request;
  return (
    <section id="request" aria-label="Request" className="panel scroll-mt-20">
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <h2 className="subtitle">Looking for</h2>
        {!wish && <span className="text-sm text-muted">No request</span>}
      </div>
      {wish && (
        <div className="mt-3 rounded-xl bg-mint p-3">
          <WishParts wish={wish} />
        </div>
      )}
      <ActionForm intent="wish" staysOnPage autoComplete="off">
        <Editing parts={wishPart(wish)} pressed="remove">
          <FormFold label={wish ? 'Change the request' : 'Enter a request'}>
            <WishFields wish={wish} label="Property wanted" />
            <SubmitButton busyLabel="Saving...">Save request</SubmitButton>
            {wish && (
              <button name="remove" value="yes" className="button outlined">
                Remove request
              </button>
            )}
          </FormFold>
        </Editing>
      </ActionForm>
      {wish && <p className="border-t border-line pt-3 font-semibold">{verdict(wish, request)}</p>}
      {matches.length > 0 && (
        <ul aria-label="Matching properties" className="divide-y divide-line">
          {matches.map(({ listing, ...telling }) => (
            <li
              key={listing.id}
              className="flex justify-between gap-x-4 gap-y-2 py-3 last:pb-0 max-sm:flex-col sm:items-center"
            >
              <ListingLine listing={listing} />
              <TellButtons {...telling} leadId={leadId} listingId={listing.id} />
            </li>
          ))}
        </ul>
      )}
      <Pagination page={page} total={total} perPage={MATCHES_A_PAGE} />
    </section>
  );
}
