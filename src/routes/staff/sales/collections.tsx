import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, Link, redirect, useActionData, useSubmit } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { CollectionList } from '../../../features/sales/collections/collection-list.tsx';
import {
  COLLECTIONS_PER_PAGE,
  collectionsPath,
  GROUPS,
} from '../../../features/sales/collections/collections.ts';
import { GroupTiles } from '../../../features/sales/collections/group-tiles.tsx';
import { listCollections, readCollectionsQuery } from '../../../features/sales/collections/list.server.ts';
import { OpenReminder } from '../../../features/sales/collections/open-reminder.tsx';
import { recordReminder, whatsAppReminder } from '../../../features/sales/collections/whatsapp.server.ts';
import { estatesWithSales } from '../../../features/sales/desk/search.server.ts';
import { COLLECTIONS } from '../../../features/sales/paths.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Options, type Option } from '../../../ui/fields.tsx';
import type { FormFailure } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { useHydrated } from '../../../ui/use-hydrated.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/collections';

export const loader = page('staff', async ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const query = readCollectionsQuery(url.searchParams);
  const opened = url.searchParams.get('open');
  if (opened) return { query, opening: await whatsAppReminder(ctx, actor, opened) };
  const paging = { page: pageNumber(request), perPage: COLLECTIONS_PER_PAGE };
  const list = await listCollections(ctx, actor, query, paging.page);
  if (list.rows.length === 0 && paging.page > 1) throw redirect(collectionsPath(query));
  return { query, paging, list, estates: await estatesWithSales(ctx, actor) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async remind({ id }, { url, context: { ctx, actor } }) {
    const query = new URLSearchParams(url.search);
    query.set('open', String(await recordReminder(ctx, actor, id)));
    // The same tab may be used again tomorrow, which is another reminder.
    return { to: `${COLLECTIONS}?${query}`, runsAgain: true };
  },
});
export const clientAction = keepPageOnFault;

function EstateFilter(props: { property: number; estates: { id: number; name: string }[] }): ReactElement {
  const submit = useSubmit();
  return (
    <Form className="flex gap-2 max-sm:w-full">
      <select
        key={props.property}
        name="property"
        aria-label="Estate"
        defaultValue={props.property || ''}
        onChange={(event) => void submit(event.target.form)}
        className="input sm:w-64"
      >
        <Options
          options={[['', 'All estates'], ...props.estates.map(({ id, name }): Option => [id, name])]}
        />
      </select>
      {!useHydrated() && <button className="button outlined">Show</button>}
    </Form>
  );
}

export default function Collections({ loaderData }: Route.ComponentProps): ReactElement {
  const { query } = loaderData;
  const failure = useActionData<FormFailure>();
  if (loaderData.opening) {
    return (
      <>
        <Heading title="Reminder" />
        <OpenReminder {...loaderData.opening} back={collectionsPath(query)} />
      </>
    );
  }
  const { list, paging, estates } = loaderData;
  const { group, totals, covered_kobo, rows } = list;
  const isClear = Object.values(totals).every(({ count }) => count === 0);
  return (
    <>
      <Heading title="Collections" intro="Instalments that are late, or due in the next seven days.">
        {(estates.length > 1 || query.property > 0) && <EstateFilter {...query} estates={estates} />}
      </Heading>
      <div className="grid grid-cols-1 gap-3">
        {failure && <p className="notice failure">{`No reminder was recorded. ${failure.error}`}</p>}
        {list.isSample && <p className="notice">These are sample sales. Nobody is reminded of them.</p>}
        {!isClear && <GroupTiles group={group} totals={totals} property={query.property} />}
        {covered_kobo > 0 && (
          <p className="text-sm text-muted">
            {`These totals leave out ${formatKobo(covered_kobo)} that is claimed and awaits confirmation. `}
            {totals.claimed.count > 0 && group !== 'claimed' && (
              <Link to={collectionsPath({ ...query, group: 'claimed' })} className="link">
                {`See ${plural(totals.claimed.count, 'sale')} with nothing due once claims are confirmed`}
              </Link>
            )}
          </p>
        )}
        {rows.length > 0 ? (
          <>
            <h2 className="mt-1 font-bold">{GROUPS[group]}</h2>
            <CollectionList rows={rows} group={group} />
          </>
        ) : (
          <EmptyState
            icon={CircleCheck}
            title={isClear ? 'Nobody to remind' : `${GROUPS[group]}: none`}
            text={isClear ? 'No instalment is late, or due this week.' : 'Choose another group above.'}
          />
        )}
      </div>
      <Pagination {...paging} total={totals[group].count} />
    </>
  );
}
