import type { ReactElement } from 'react';
import { getEditor } from '../../../features/newsletter/mailings/choices.server.ts';
import { MailingForm } from '../../../features/newsletter/mailings/display/mailing-form.tsx';
import { Preview } from '../../../features/newsletter/mailings/display/preview.tsx';
import { Problems, ProgressPanel } from '../../../features/newsletter/mailings/display/progress-panel.tsx';
import { SendPanel } from '../../../features/newsletter/mailings/display/send-panel.tsx';
import { StateBadge } from '../../../features/newsletter/mailings/display/state-badge.tsx';
import { deleteDraft, saveMailing } from '../../../features/newsletter/mailings/drafts.server.ts';
import { MAILINGS } from '../../../features/newsletter/mailings/mailing.ts';
import { viewMailing } from '../../../features/newsletter/mailings/pages.server.ts';
import { PROBLEMS_PAGE_SIZE } from '../../../features/newsletter/mailings/progress.server.ts';
import { sendTestMailing } from '../../../features/newsletter/mailings/review.server.ts';
import {
  endPause,
  putBackFailed,
  startMailing,
  stopMailing,
} from '../../../features/newsletter/mailings/sending/control.server.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { cleanText } from '../../../lib/fields.ts';
import { plural } from '../../../lib/text.ts';
import { RemoveButton } from '../../../ui/remove-button.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/mailing';

const LONGEST_SEARCH = 200;

const readSearch = (typed: unknown): string =>
  typeof typed === 'string' ? cleanText(typed.slice(0, LONGEST_SEARCH)) : '';

// One route serves the editor too, since every route adds to what each visitor downloads.
export const loader = page(
  'admin',
  async ({ request, url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    if (url.searchParams.has('edit')) {
      const search = readSearch(url.searchParams.get('q'));
      return { editing: { editor: await getEditor(ctx, actor, params.mailingId, search), search } };
    }
    const paging = { page: pageNumber(request), perPage: PROBLEMS_PAGE_SIZE };
    return { mailing: await viewMailing(ctx, actor, params.mailingId, paging.page), paging };
  },
);

export const action = actions<Route.ActionArgs>('admin', {
  async send(input, { params, context: { ctx, actor } }) {
    const isNew = (await startMailing(ctx, actor, params.mailingId, input)) === 'started';
    return { toast: isNew ? 'The mailing is on its way' : 'It had already been sent. Nobody gets it twice.' };
  },
  async save(input, { params, context: { ctx, actor } }) {
    await saveMailing(ctx, actor, params.mailingId, input);
    const own = `${MAILINGS}/${params.mailingId}`;
    if (input.then !== 'find') return { to: own };
    return { to: `${own}?edit&${new URLSearchParams({ q: readSearch(input.q) })}#properties` };
  },
  async test(_, { params, context: { ctx, actor } }) {
    return {
      toast: `The mail server took a test for ${await sendTestMailing(ctx, actor, params.mailingId)}`,
    };
  },
  async stop(_, { params, context: { ctx, actor } }) {
    await stopMailing(ctx, actor, params.mailingId);
    return { toast: 'The mailing is stopped' };
  },
  async hurry(_, { params, context: { ctx, actor } }) {
    await endPause(ctx, actor, params.mailingId);
    return {};
  },
  async retry(_, { params, context: { ctx, actor } }) {
    const count = await putBackFailed(ctx, actor, params.mailingId);
    return { toast: `${plural(count, 'address is', 'addresses are')} back among those still to go` };
  },
  async remove(_, { params, context: { ctx, actor } }) {
    await deleteDraft(ctx, actor, params.mailingId);
    return { to: MAILINGS, toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

const EDITOR_INTROS = {
  draft: 'Nothing is sent until you have seen the preview.',
  stopped: 'Changes reach only those who are still waiting for it.',
  sending: 'It is being sent. Stop it before you change it.',
  finished: 'It has been sent, so it can no longer be changed.',
};

export default function Mailing({ loaderData, params }: Route.ComponentProps): ReactElement {
  if (loaderData.editing) {
    return (
      <>
        <Heading title="Write a mailing" intro={EDITOR_INTROS[loaderData.editing.editor.state]} />
        <MailingForm {...loaderData.editing} back={`${MAILINGS}/${params.mailingId}`} />
      </>
    );
  }
  const { mailing, paging } = loaderData;
  const { id, state, subject, progress, started_at, finished_at } = mailing;
  const time = finished_at ?? started_at;
  return (
    <>
      <div className="flex items-start justify-between">
        <BackLink to={MAILINGS}>Back to mailings</BackLink>
        {state === 'draft' && <RemoveButton id={id} what="this draft" ask="Remove this draft?" />}
      </div>
      <Heading
        title={subject || 'No subject yet'}
        intro={
          <>
            <StateBadge mailing={mailing} />
            {time && ` ${finished_at ? '' : 'Started '}${formatDateTime(time)} WAT`}
          </>
        }
      />
      <div className="grid grid-cols-1 gap-5">
        {(state === 'draft' || state === 'stopped') && <SendPanel mailing={mailing} />}
        {progress && <ProgressPanel mailing={mailing} progress={progress} />}
        {progress && <Problems progress={progress} paging={paging} />}
        <Preview html={mailing.html} text={mailing.text} />
      </div>
    </>
  );
}
