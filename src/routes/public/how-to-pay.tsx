import type { ReactElement } from 'react';
import { Form } from 'react-router';
import { AccountList } from '../../features/bank-accounts/account-list.tsx';
import { REGISTRATION_LABELS, type AccountCheck } from '../../features/bank-accounts/bank-account.ts';
import { CheckAnswer } from '../../features/bank-accounts/check-answer.tsx';
import { checkAccount, getPayingDetails } from '../../features/bank-accounts/paying-details.server.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { isRefusal } from '../../lib/errors.ts';
import { cleanText } from '../../lib/fields.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/how-to-pay';

const TITLE = 'How to pay us';
const INTRO =
  'Pay only into an account that is listed on this page. Check a number here before you send money.';
const LONGEST_ECHO = 1000;

// An account that has been removed must not be confirmed by a kept page.
export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

export const loader = page('public', async ({ url, context: { ctx } }: Route.LoaderArgs) => {
  const given = url.searchParams.getAll('account');
  const account = given.join(', ');
  let check: AccountCheck | undefined;
  let error: string | undefined;
  try {
    if (given.length > 0) check = await checkAccount(ctx, { account });
  } catch (fault) {
    if (!isRefusal(fault)) throw fault;
    error = fault.fields?.account ?? fault.message;
  }
  return {
    details: await getPayingDetails(ctx),
    typed: cleanText(account.slice(0, LONGEST_ECHO)),
    check,
    error,
  };
});

export default function HowToPay({
  loaderData: { details, typed, check, error },
}: Route.ComponentProps): ReactElement {
  const { accounts } = details;
  const registrations = (['rc_number', 'scuml_number'] as const).filter((name) => details[name]);
  return (
    <div className="page grid max-w-2xl grid-cols-1 gap-7 pt-6 pb-section sm:pt-12">
      <PageMeta title={TITLE} description={typed ? undefined : INTRO} />
      <PageHeading title={TITLE}>
        <b className="text-ink">Never pay an agent,</b> even one of ours, in cash or into a personal account.
        Do not trust a call or a message that says that our account has changed: check here.
      </PageHeading>
      <section className="panel">
        <h2 className="subtitle mb-3">Is this account ours?</h2>
        <Form preventScrollReset noValidate>
          <label htmlFor="account" className="label">
            The account number that you were given
          </label>
          <div className="flex gap-2">
            <input
              key={typed}
              id="account"
              name="account"
              inputMode="numeric"
              autoComplete="off"
              required
              defaultValue={typed}
              aria-invalid={error ? true : undefined}
              aria-describedby={error && 'account-error'}
              className="input"
            />
            <button className="button shrink-0">Check</button>
          </div>
        </Form>
        <div aria-live="polite">
          {error && (
            <p id="account-error" className="field-error">
              {error}
            </p>
          )}
          {check && <CheckAnswer check={check} hasAccounts={accounts.length > 0} />}
        </div>
      </section>
      <section>
        <h2 className="subtitle mb-3">{accounts.length > 1 ? 'Our only accounts' : 'Our account'}</h2>
        <AccountList accounts={accounts} />
      </section>
      {registrations.length > 0 && (
        <section>
          <h2 className="subtitle mb-3">Our registration</h2>
          <dl className="panel grid grid-cols-2 gap-4 p-4 sm:px-6">
            {registrations.map((name) => (
              <div key={name}>
                <dt className="text-sm text-muted">{REGISTRATION_LABELS[name]}</dt>
                <dd className="font-bold">{details[name]}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}
