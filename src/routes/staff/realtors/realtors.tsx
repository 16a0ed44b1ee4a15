import { ChevronRight, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, Link } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatPhone } from '../../../domain/phone.ts';
import { listRealtors } from '../../../features/realtors/find.server.ts';
import { addAndInvite } from '../../../features/realtors/joining.server.ts';
import { RealtorFields } from '../../../features/realtors/manage/fields.tsx';
import type { RealtorRecord } from '../../../features/realtors/schema.server.ts';
import { commissionOfEach } from '../../../features/sales/commission/totals.server.ts';
import { cleanText } from '../../../lib/fields.ts';
import { plural } from '../../../lib/text.ts';
import { Checkbox } from '../../../ui/fields.tsx';
import { FoldedSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { keyOf } from '../../repeats.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/realtors';

const PER_PAGE = 30;

export const loader = page('admin', async ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const search = cleanText(url.searchParams.get('search') ?? '').slice(0, 120);
  const paging = { page: pageNumber(request), perPage: PER_PAGE };
  const { realtors, total } = await listRealtors(ctx, actor, { ...paging, search });
  const commission = await commissionOfEach(ctx, realtors);
  return {
    realtors: realtors.map((realtor) => ({
      ...realtor,
      phone: realtor.phone && formatPhone(realtor.phone),
      owed_kobo: commission.get(realtor.id)?.owed_kobo ?? 0,
    })),
    search,
    paging: { ...paging, total },
  };
});

export const action = actions<Route.ActionArgs>('admin', {
  async add(input, { context: { ctx, actor } }) {
    const { id, secret } = await addAndInvite(ctx, actor, input, keyOf(input));
    return { to: `/settings/realtors/${id}${secret ? `?token=${secret}` : ''}`, toast: 'Realtor added' };
  },
});

export const clientAction = keepPageOnFault;

function RealtorLine({ realtor }: { realtor: RealtorRecord & { owed_kobo: number } }): ReactElement {
  const { id, name, code, phone, commission_percent, has_login, suspended, owed_kobo } = realtor;
  const facts = [code, `${commission_percent}%`, phone];
  return (
    <Link to={`/settings/realtors/${id}`} className="flex items-center gap-3 py-3 hover:text-leaf">
      <span className="min-w-0 flex-1">
        <span className="flex flex-wrap items-center gap-x-2">
          <b className="min-w-0">{name}</b>
          {suspended ? (
            <span className="badge sale">Suspended</span>
          ) : (
            !has_login && <span className="badge">No login</span>
          )}
        </span>
        <span className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</span>
        {owed_kobo !== 0 && (
          <span className={`block text-sm font-semibold tabular-nums ${owed_kobo < 0 ? 'text-danger' : ''}`}>
            {owed_kobo < 0 ? `Owes ${formatKobo(-owed_kobo)} back` : `Is owed ${formatKobo(owed_kobo)}`}
          </span>
        )}
      </span>
      <ChevronRight className="shrink-0 text-muted" />
    </Link>
  );
}

export default function Realtors({
  loaderData: { realtors, search, paging },
}: Route.ComponentProps): ReactElement {
  const hasNone = paging.total === 0 && !search;
  return (
    <>
      <Heading
        title="Realtors"
        intro="Outsiders who bring you buyers for a commission. They are not staff."
      />
      <div className="grid grid-cols-1 gap-5">
        <ActionForm intent="add" autoComplete="off">
          <FoldedSection
            title="Add a realtor"
            hint="They get a code and a link at once."
            startsOpen={hasNone}
          >
            <RealtorFields />
            <Checkbox name="invite" label="Invite them to log in and follow their buyers" defaultChecked />
            <SubmitButton busyLabel="Saving..." className="button sm:justify-self-start">
              Add Realtor
            </SubmitButton>
          </FoldedSection>
        </ActionForm>
        {!hasNone && (
          <section className="panel max-sm:p-4">
            <h2 className="subtitle">{`${plural(paging.total, 'realtor')}${search && ' found'}`}</h2>
            <Form role="search" preventScrollReset className="mt-3 mb-1 flex gap-2">
              <input
                key={search}
                name="search"
                type="search"
                aria-label="Name, phone, email or code"
                placeholder="Name, phone or code"
                maxLength={120}
                defaultValue={search}
                className="input min-w-0"
              />
              <button aria-label="Search" className="button outlined shrink-0 px-3">
                <Search />
              </button>
            </Form>
            <ul className="-mb-3 divide-y divide-line">
              {realtors.map((realtor) => (
                <li key={realtor.id}>
                  <RealtorLine realtor={realtor} />
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <Pagination {...paging} />
    </>
  );
}
