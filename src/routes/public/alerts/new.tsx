import { BellRing, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { CONSENT_TEXT, LINK_DAYS } from '../../../features/alerts/alert.ts';
import { requestAlert } from '../../../features/alerts/request.server.ts';
import { correctedSentence, readWish, wishNotices } from '../../../features/search/wish.server.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { parseQuery, searchPath } from '../../../features/search/query.ts';
import { describeTiming } from '../../../platform/mail/link-requests.ts';
import { Checkbox, FieldError, TextField } from '../../../ui/fields.tsx';
import { ActionForm, SubmitButton, useFormState } from '../../../ui/form.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { SpamTrap } from '../../../ui/spam-trap.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { LinkPage } from '../../frame/link-page.tsx';
import { actions, page } from '../../handlers.server.ts';
import type { Route } from './+types/new';

const TITLE = 'Tell me when you have one';

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => {
  const params = new URL(request.url).searchParams;
  const query = parseQuery(params);
  const q = await correctedSentence(ctx, query.q);
  return {
    parts: (await readWish(ctx, query)).parts,
    notices: await wishNotices(ctx, params),
    results: searchPath(query),
    corrected: q === null ? null : { q, path: searchPath({ ...query, q }, '/alerts/new') },
    isSent: params.has('sent'),
  };
});

export const action = actions<Route.ActionArgs>('public', {
  async request(input, { request, context: { ctx, client } }) {
    const query = parseQuery(new URL(request.url).searchParams);
    const delay = describeTiming(await requestAlert(ctx, query, input, client));
    return delay ? { partly: delay } : { to: searchPath(query, '/alerts/new?sent=1') };
  },
});

export const clientAction = keepPageOnFault;

function Consent(): ReactElement {
  const isMissing = 'consent' in useFormState().errors;
  return (
    <div>
      <Checkbox
        name="consent"
        label={CONSENT_TEXT}
        required
        aria-invalid={isMissing || undefined}
        aria-describedby={isMissing ? 'consent-error' : undefined}
      />
      <FieldError name="consent" id="consent-error" />
    </div>
  );
}

export default function NewAlert({ loaderData }: Route.ComponentProps): ReactElement {
  const { parts, notices, results, corrected, isSent } = loaderData;
  if (isSent) {
    return (
      <LinkPage
        icon={MailCheck}
        title="Check your email"
        text={`Open our link within ${LINK_DAYS} days to start the alert. If no mail comes, look in your spam folder. We send none if you already have this alert, or if several of our links are still unanswered.`}
      >
        <Link to={results} className="button outlined">
          Back to the results
        </Link>
      </LinkPage>
    );
  }
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title={TITLE} />
      <div className="panel">
        <PageHeading icon={BellRing} title={TITLE}>
          We will email you when a match is listed, or its price drops.
        </PageHeading>
        <div className="my-6 rounded-xl bg-mint px-4 pt-1 pb-4">
          <div className="flex items-center justify-between gap-4">
            <h2 id="wish" className="font-bold">
              Your search
            </h2>
            <Link to={results} className="link inline-flex min-h-11 items-center">
              Change<span className="sr-only"> the search</span>
            </Link>
          </div>
          <ul aria-labelledby="wish" className="flex flex-wrap gap-2">
            {parts.map((part) => (
              <li key={part} className="min-w-0 rounded-2xl bg-white px-3 py-1.5 text-sm font-semibold">
                {part}
              </li>
            ))}
          </ul>
          {notices.map((notice) => (
            <p key={notice} className="mt-3 text-sm break-words">
              {notice}
            </p>
          ))}
          {corrected && (
            <p className="mt-3 text-sm">
              We will wait for your words as you spelt them. Did you mean{' '}
              <Link to={corrected.path} replace className="link">
                {corrected.q}
              </Link>
              ?
            </p>
          )}
        </div>
        <ActionForm intent="request" className="grid grid-cols-1 gap-4">
          <SpamTrap />
          <TextField
            name="email"
            label="Email address"
            type="email"
            autoComplete="email"
            hint="We will send you a link to confirm."
            required
          />
          <Consent />
          <SubmitButton busyLabel="Sending...">Create alert</SubmitButton>
        </ActionForm>
        <Link to="/privacy" className="link mt-2 inline-flex min-h-11 items-center text-sm">
          How we use your address
        </Link>
      </div>
    </div>
  );
}
