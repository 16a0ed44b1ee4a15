import { ReceiptText, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { data, Form, Link } from 'react-router';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { CHECK_PAGE, NOT_A_TITLE } from '../../../features/sales/documents/codes.ts';
import { VerdictCard } from '../../../features/sales/documents/verdict-card.tsx';
import { verifyCode, type Verdict } from '../../../features/sales/documents/verify.server.ts';
import { isRefusal, REFUSAL_STATUS } from '../../../lib/errors.ts';
import { cleanText } from '../../../lib/fields.ts';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { page } from '../../handlers.server.ts';
import type { Route } from './+types/verify';

const TITLE = 'Check a receipt or letter';
const INTRO = 'Each of our receipts and allocation letters has a check code, beside its QR code.';

interface Check {
  typed: string;
  verdict?: Verdict;
  refusal?: { message: string; isUnknown: boolean };
}

export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

/** A QR code has the check code in its path, and the form has it in the query. */
export const loader = page('public', async ({ url, params, context: { ctx, client } }: Route.LoaderArgs) => {
  const code = params.code ?? url.searchParams.get('code')?.trim() ?? '';
  const typed = cleanText(code).slice(0, 100);
  try {
    return data<Check>({ typed, verdict: code ? await verifyCode(ctx, client, typed) : undefined });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const refusal = { message: error.message, isUnknown: error.kind === 'not_found' };
    return data<Check>({ typed, refusal }, REFUSAL_STATUS[error.kind]);
  }
});

function NoVerdict({ message, isUnknown }: NonNullable<Check['refusal']>): ReactElement {
  return (
    <section className="rounded-xl bg-brass-pale p-4">
      <h2 className="flex gap-2 text-lg font-bold">
        <TriangleAlert className="mt-0.5 size-6 shrink-0" /> {message}
      </h2>
      <p className="mt-1">
        {isUnknown
          ? 'Look at each letter again. If you typed it as it is printed, do not trust the paper, and '
          : 'Many wrong codes have come from your network, so this one was not checked. If it cannot wait, '}
        <Link to="/contact" className="link">
          contact us
        </Link>
        .
      </p>
    </section>
  );
}

export default function Verify({
  loaderData: { typed, verdict, refusal },
}: Route.ComponentProps): ReactElement {
  const isAsked = Boolean(verdict ?? refusal);
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title={TITLE} description={isAsked ? undefined : INTRO} />
      <div className="panel max-sm:p-4">
        <PageHeading icon={ReceiptText} title={TITLE} />
        <div aria-live="polite" className={isAsked ? 'my-5' : 'mt-3 mb-5'}>
          {verdict && <VerdictCard verdict={verdict} />}
          {refusal && <NoVerdict {...refusal} />}
          <p className="mt-3 text-muted">{verdict ? NOT_A_TITLE : INTRO}</p>
        </div>
        <Form action={CHECK_PAGE} noValidate>
          <label htmlFor="code" className="label">
            Check code
          </label>
          <div className="flex flex-wrap gap-2">
            <input
              key={typed}
              id="code"
              name="code"
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              maxLength={100}
              required
              placeholder="XXXXX-XXXXX-XXXXX"
              defaultValue={typed}
              className="input min-w-0 flex-[9_1_14rem]"
            />
            <button className="button grow">Check</button>
          </div>
        </Form>
        {!verdict && (
          <p className="mt-5 text-sm text-muted">{`A check shows what we issued. ${NOT_A_TITLE}`}</p>
        )}
      </div>
    </div>
  );
}
