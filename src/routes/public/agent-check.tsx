import { ShieldCheck } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Form } from 'react-router';
import { CheckResult } from '../../features/agents/check-result.tsx';
import { checkPhone, type PhoneCheck } from '../../features/agents/confirmed-phone.server.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { RealtorResult, UnknownCode } from '../../features/realtors/check-result.tsx';
import { checkCode, vouchFor, type Vouched } from '../../features/realtors/check.server.ts';
import { isRefusal } from '../../lib/errors.ts';
import { cleanText } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/agent-check';

const TITLE = 'Is this agent ours?';
const INTRO = 'Someone says they work for us? Check their number before you meet them or pay anything.';

export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

type Check = (PhoneCheck | { code: string }) & { realtor?: Vouched };

interface Answer {
  typed: string;
  check?: Check;
  error?: string;
}

async function answer(typed: string | null, find: () => Promise<Check>): Promise<Answer> {
  if (typed === null) return { typed: '' };
  const shown = cleanText(typed).slice(0, 100);
  try {
    return { typed: shown, check: await find() };
  } catch (fault) {
    if (!isRefusal(fault)) throw fault;
    return { typed: shown, error: fault.fields?.phone ?? fault.fields?.code ?? fault.message };
  }
}

async function checkNumber(ctx: Context, phone: string | null): Promise<Check> {
  const check = await checkPhone(ctx, { phone });
  return check.agent || check.is_office
    ? check
    : { ...check, realtor: await vouchFor(ctx, { phone: check.phone }) };
}

export const loader = page('public', async ({ url, context: { ctx } }: Route.LoaderArgs) => {
  const [phone, code] = [url.searchParams.get('phone'), url.searchParams.get('code')];
  return {
    phone: await answer(phone, () => checkNumber(ctx, phone)),
    code: await answer(code, () => checkCode(ctx, { code })),
  };
});

function Result({ check }: { check?: Check }): ReactNode {
  if (!check) return null;
  if (check.realtor) return <RealtorResult name={check.realtor.name} asked={check} />;
  return 'code' in check ? <UnknownCode code={check.code} /> : <CheckResult check={check} />;
}

type QuestionProps = ComponentProps<'input'> & {
  name: string;
  label: string;
  button: string;
  answer: Answer;
};

function Question({
  name,
  label,
  button,
  answer: { typed, check, error },
  ...input
}: QuestionProps): ReactElement {
  return (
    <div className="mt-5">
      <Form preventScrollReset noValidate>
        <label htmlFor={name} className="label">
          {label}
        </label>
        <div className="flex gap-2">
          <input
            {...input}
            key={typed}
            id={name}
            name={name}
            autoComplete="off"
            required
            defaultValue={typed}
            aria-invalid={error ? true : undefined}
            aria-describedby={error && `${name}-error`}
            className="input min-w-0"
          />
          <button className="button min-w-26 shrink-0">{button}</button>
        </div>
      </Form>
      <div aria-live="polite">
        {error && (
          <p id={`${name}-error`} className="field-error">
            {error}
          </p>
        )}
        <Result check={check} />
      </div>
    </div>
  );
}

export default function AgentCheck({ loaderData: { phone, code } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title={TITLE} description={phone.typed || code.typed ? undefined : INTRO} />
      <div className="panel">
        <PageHeading icon={ShieldCheck} title={TITLE}>
          {INTRO}
        </PageHeading>
        <Question
          name="phone"
          type="tel"
          label="Their phone or WhatsApp number"
          button="Check"
          answer={phone}
        />
        <Question
          name="code"
          autoCapitalize="characters"
          spellCheck={false}
          label="Or a realtor’s code"
          button="Look up"
          answer={code}
        />
        <p className="mt-5 text-sm text-muted">
          <b className="text-ink">Caller ID can be faked.</b> To be sure who you are speaking to, hang up and
          dial the number yourself.
        </p>
      </div>
    </div>
  );
}
