import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { MINUTE } from '../../../../lib/dates.ts';
import type { Paging } from '../../../../lib/paging.ts';
import { formatNumber } from '../../../../lib/text.ts';
import { FormSection } from '../../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../../ui/form.tsx';
import { Pagination } from '../../../../ui/pagination.tsx';
import type { MailingView } from '../pages.server.ts';
import type { Problem, Progress } from '../progress.server.ts';
import { Notices } from './send-panel.tsx';

const WHILE_MOVING = 4000;
const PROBLEM_LABELS: Record<Problem['state'], string> = {
  failed: 'Failed',
  later: 'To be tried again',
  unsure: 'Not known',
};

function useRefresh(every: number | undefined): void {
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    if (!every || state !== 'idle') return;
    const timer = setInterval(() => navigator.onLine && !document.hidden && void revalidate(), every);
    return () => clearInterval(timer);
  }, [every, revalidate, state]);
}

function Command({ intent, children }: { intent: string; children: string }): ReactElement {
  return (
    <ActionForm intent={intent}>
      <SubmitButton busyLabel="One moment..." className="button outlined">
        {children}
      </SubmitButton>
    </ActionForm>
  );
}

export function ProgressPanel({
  mailing,
  progress,
}: {
  mailing: MailingView;
  progress: Progress;
}): ReactElement {
  const { state, hold, forecast, cautions } = mailing;
  const { audience, sent, waiting, failed, unsure, left } = progress;
  const isUnderWay = state === 'sending';
  useRefresh(isUnderWay ? (hold ? MINUTE : WHILE_MOVING) : undefined);
  const done = Math.max(0, audience - waiting);
  const counts = { 'Still to go': waiting, Failed: failed, 'Left the list': left, 'Not known': unsure };
  return (
    <FormSection
      title={`Sent to ${formatNumber(sent)} of ${formatNumber(audience)}`}
      hint={isUnderWay ? `${forecast ?? ''} You can close this page.` : undefined}
    >
      <div
        role="progressbar"
        aria-label="Subscribers dealt with"
        aria-valuemin={0}
        aria-valuemax={audience}
        aria-valuenow={done}
        className="h-3 overflow-hidden rounded-full bg-sand"
      >
        <div className="h-full rounded-full bg-leaf" style={{ width: `${(100 * done) / audience}%` }} />
      </div>
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="text-lg font-bold tabular-nums">{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {isUnderWay && (
        <>
          <Notices
            texts={hold ? [hold.text] : []}
            isFailure={hold?.cause === 'account' || hold?.cause === 'pause'}
          />
          <Notices texts={cautions} />
          <div className="flex flex-wrap gap-3">
            <Command intent="stop">Stop sending</Command>
            {hold?.cause === 'pause' && <Command intent="hurry">Try again now</Command>}
          </div>
        </>
      )}
    </FormSection>
  );
}

export function Problems({ progress, paging }: { progress: Progress; paging: Paging }): ReactNode {
  if (progress.problemCount === 0) return null;
  return (
    <FormSection title="Addresses with a problem">
      <ul>
        {progress.problems.map(({ email, state, reason, detail }) => (
          <li key={email} className="border-t border-line py-3">
            <p className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <span className="min-w-0 font-semibold">{email}</span>
              <span className={state === 'failed' ? 'badge bg-danger-pale text-danger' : 'badge'}>
                {PROBLEM_LABELS[state]}
              </span>
            </p>
            <p className="mt-1 text-sm">{reason}</p>
            {detail && <p className="text-sm text-muted">{detail}</p>}
          </li>
        ))}
      </ul>
      <Pagination {...paging} total={progress.problemCount} />
      {progress.failed > 0 && <Command intent="retry">Try the failed ones again</Command>}
    </FormSection>
  );
}
