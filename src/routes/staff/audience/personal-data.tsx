import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, Link, useActionData, useNavigation } from 'react-router';
import { SECTION_NAMES, SECTIONS } from '../../../features/content/sections/sections.server.ts';
import { erasePerson } from '../../../features/personal-data/erase.server.ts';
import { summarisePerson } from '../../../features/personal-data/export.server.ts';
import { MentionList, WHAT_TO_DO } from '../../../features/personal-data/mention-list.tsx';
import { nameMentions } from '../../../features/personal-data/mention-names.server.ts';
import { pageOf } from '../../../features/personal-data/mention.ts';
import { SummaryPanel } from '../../../features/personal-data/summary-panel.tsx';
import { PEOPLE, type Summary } from '../../../features/personal-data/summary.ts';
import { TextArea, TextField } from '../../../ui/fields.tsx';
import { SubmitButton, type FormFailure } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/personal-data';

export const loader = page('admin', async ({ url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const sectionTitles = Object.fromEntries(SECTION_NAMES.map((name) => [name, SECTIONS[name].title]));
  const left = [...new Set(url.searchParams.get('left')?.split(' '))];
  const remaining = left.filter((mention) => pageOf(mention, sectionTitles));
  return { sectionTitles, remaining, names: await nameMentions(ctx, actor, remaining) };
});

/** A search is posted and answered in place, so that the person's details reach no address, history or log. */
async function answer(args: Route.ActionArgs): Promise<unknown> {
  const found: { summary?: Summary } = {};
  const outcome = await actions<Route.ActionArgs>('admin', {
    async find(input, { context: { ctx, actor } }) {
      found.summary = await summarisePerson(ctx, actor, input);
      return { runsAgain: true };
    },
    async erase(input, { context: { ctx, actor } }) {
      const left = (await erasePerson(ctx, actor, input)).join(' ');
      // In the address, so that Back returns to the list after each place is dealt with.
      return { to: left ? `${PEOPLE}?${new URLSearchParams({ left })}` : PEOPLE, toast: 'Erased' };
    },
  })(args);
  return found.summary ? found : outcome;
}

export const action = Object.assign(answer, { intents: ['find', 'erase'] });

export const clientAction = keepPageOnFault;

export default function People({
  loaderData: { remaining, names, sectionTitles },
}: Route.ComponentProps): ReactElement {
  const { summary, error, values } = useActionData<Partial<FormFailure> & { summary?: Summary }>() ?? {};
  const isBusy = useNavigation().state === 'submitting';
  const read = summary?.details.join('\n');
  return (
    <>
      <Heading
        title="Personal Data"
        intro="Export or erase everything held about one person, when they ask."
      />
      {remaining.length > 0 && !summary && (
        <section className="panel mb-4 grid grid-cols-1 gap-3">
          <h2 className="subtitle">Erased, but not every mention</h2>
          <MentionList
            title="They still appeared in"
            hint={WHAT_TO_DO}
            mentions={remaining}
            names={names}
            sectionTitles={sectionTitles}
          />
        </section>
      )}
      <Form method="post" action={PEOPLE} preventScrollReset className="panel grid grid-cols-1 gap-5">
        <TextArea
          key={read}
          name="details"
          label="Their email addresses and phone numbers"
          hint="One on each line. Make sure that the request really comes from them."
          rows={3}
          autoComplete="off"
          autoCapitalize="none"
          defaultValue={read ?? (typeof values?.details === 'string' ? values.details : '')}
        />
        <TextField
          name="name"
          label="Their name"
          hint="Optional. It shows where they are named. The names on their leads are looked for anyway."
          autoComplete="off"
          defaultValue={summary?.name ?? (typeof values?.name === 'string' ? values.name : '')}
        />
        {error && (
          <p role="alert" className="notice failure">
            {error}
          </p>
        )}
        <SubmitButton busy={isBusy} busyLabel="Searching..." className="button sm:justify-self-start">
          <Search /> Find
        </SubmitButton>
      </Form>
      {summary && <SummaryPanel summary={summary} sectionTitles={sectionTitles} />}
      <Link to="/settings/site/retention" className="link mt-3 inline-flex min-h-11 items-center">
        How long closed leads are kept
      </Link>
    </>
  );
}
