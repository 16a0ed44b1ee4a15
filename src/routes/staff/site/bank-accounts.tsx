import type { ReactElement } from 'react';
import { Link, useActionData } from 'react-router';
import { ConfirmChange } from '../../../features/accounts/confirm-change.tsx';
import { AccountList } from '../../../features/bank-accounts/account-list.tsx';
import { REGISTRATION_LABELS, type BankAccount } from '../../../features/bank-accounts/bank-account.ts';
import {
  addAccount,
  removeAccount,
  saveRegistration,
} from '../../../features/bank-accounts/change.server.ts';
import { getPayingDetails } from '../../../features/bank-accounts/paying-details.server.ts';
import { plainParts } from '../../../lib/edits.ts';
import { Editing } from '../../../ui/editing.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton, type FormFailure } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/bank-accounts';

const FIELDS = 'grid max-w-xl grid-cols-1 gap-5';

export const loader = page('admin', ({ context: { ctx } }: Route.LoaderArgs) => getPayingDetails(ctx));

export const action = actions<Route.ActionArgs>('admin', {
  async add(input, { context }) {
    await addAccount(context.ctx, context.actor, context, input);
    return { toast: 'The account is listed' };
  },
  async remove(input, { context }) {
    await removeAccount(context.ctx, context.actor, context, input);
    return { toast: 'The account is removed' };
  },
  async registration(input, { context }) {
    await saveRegistration(context.ctx, context.actor, context, input);
    return { toast: 'The numbers are saved' };
  },
});

export const clientAction = keepPageOnFault;

function RemoveForm({ id, number }: BankAccount): ReactElement {
  return (
    <ActionForm intent="remove" recordId={id} staysOnPage className="mt-1">
      <FormFold label="Remove this account">
        <p className="col-span-full text-sm text-muted">To correct it, remove it and add it again.</p>
        <div className="col-span-full grid grid-cols-1 gap-4">
          <ConfirmChange tellsAuthor />
          <SubmitButton busyLabel="Removing..." className="button danger sm:justify-self-start">
            {`Remove ${number}`}
          </SubmitButton>
        </div>
      </FormFold>
    </ActionForm>
  );
}

export default function BankAccounts({ loaderData: details }: Route.ComponentProps): ReactElement {
  const posted = useActionData<FormFailure>();
  // Without scripts, the form that would say so has gone with its account.
  const wasRemoved =
    posted?.intent === 'remove' && !details.accounts.some(({ id }) => id === posted.values?.id);
  return (
    <>
      <Heading
        title="Bank Accounts"
        intro={
          <>
            Buyers should pay only into these. Anyone can see them on{' '}
            <Link to="/how-to-pay" className="link">
              How to pay us
            </Link>
            .
          </>
        }
      />
      <div className="grid grid-cols-1 gap-5">
        {wasRemoved && <p className="notice failure">{posted.error}</p>}
        {details.accounts.length > 0 ? (
          <AccountList accounts={details.accounts} footer={(account) => <RemoveForm {...account} />} />
        ) : (
          <p className="notice">None is listed yet, so buyers are told to ask your office before they pay.</p>
        )}
        <FormSection
          title="Add an account"
          hint="Visitors are told that any account that is not listed is not yours."
        >
          <ActionForm intent="add" resets className={FIELDS}>
            <TextField name="bank" label="Bank" autoComplete="off" required />
            <TextField
              name="name"
              label="Account name"
              hint="As a payer’s bank shows it."
              autoComplete="off"
              required
            />
            <TextField
              name="number"
              label="Account number"
              hint="10 digits."
              inputMode="numeric"
              autoComplete="off"
              required
            />
            <TextField
              name="note"
              label="Note (optional)"
              hint="For a domiciliary account, give its currency and SWIFT code."
            />
            <ConfirmChange tellsAuthor />
            <SubmitButton busyLabel="Adding..." className="button sm:justify-self-start">
              Add account
            </SubmitButton>
          </ActionForm>
        </FormSection>
        <FormSection title="Registration" hint="A blank one is not shown.">
          <ActionForm intent="registration" staysOnPage className={FIELDS}>
            <Editing parts={plainParts(details, REGISTRATION_LABELS)}>
              <TextField
                name="rc_number"
                label={REGISTRATION_LABELS.rc_number}
                defaultValue={details.rc_number}
              />
              <TextField
                name="scuml_number"
                label={REGISTRATION_LABELS.scuml_number}
                defaultValue={details.scuml_number}
              />
              <ConfirmChange tellsAuthor />
            </Editing>
            <SubmitButton busyLabel="Saving..." className="button sm:justify-self-start">
              Save numbers
            </SubmitButton>
          </ActionForm>
        </FormSection>
      </div>
    </>
  );
}
