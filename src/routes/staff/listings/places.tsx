import { MapPinned } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, Link } from 'react-router';
import { useSite } from '../../../features/content/site-context.ts';
import { PinPicker } from '../../../features/map/pin-picker.tsx';
import { getPosition, listPositions } from '../../../features/places/positions/list.server.ts';
import {
  MAX_NAME_LENGTH,
  positionParts,
  POSITIONS_PER_PAGE,
  type PlacePosition,
} from '../../../features/places/positions/position.ts';
import { savePosition } from '../../../features/places/positions/save.server.ts';
import { plural } from '../../../lib/text.ts';
import { Editing } from '../../../ui/editing.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { SearchInput } from '../../../ui/search-input.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/places';

const PATH = '/settings/places';

export const loader = page('staff', async ({ url, request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const id = url.searchParams.get('place');
  if (id !== null) return { chosen: (await getPosition(ctx, actor, id)).position };
  const [q, number] = [(url.searchParams.get('q') ?? '').slice(0, MAX_NAME_LENGTH), pageNumber(request)];
  return { list: { q, page: number, ...(await listPositions(ctx, actor, q, number)) } };
});

export const action = actions<Route.ActionArgs>('staff', {
  async save(input, { url, context: { ctx, actor } }) {
    await savePosition(ctx, actor, url.searchParams.get('place') ?? '', input);
    return { to: PATH, toast: 'The place is saved' };
  },
});

export const clientAction = keepPageOnFault;

const SOURCES: Record<PlacePosition['source'], [label: string, meaning: string]> = {
  none: ['No position', 'Its properties without a pin are on no map, and near no other place.'],
  town: ['At its town', 'It has no position of its own, so it stands at the centre of its town.'],
  pins: ['From your pins', 'It stands in the middle of the pins that visitors see on its properties.'],
  'model-estimated': [
    'Model-estimated',
    'An AI model estimated its position, which may be some kilometres out.',
  ],
  GeoNames: ['From GeoNames', 'Its position is from GeoNames (CC BY 4.0).'],
  staff: ['Set by staff', 'Staff set its position. Save with both boxes empty to undo that.'],
};

/** Green is for a position that is known. */
const TONES: Partial<Record<PlacePosition['source'], string>> = {
  none: 'bg-brass-pale',
  town: '',
  'model-estimated': '',
};

const stock = ({ state, listings }: PlacePosition): string =>
  `${state} · ${plural(listings, 'property', 'properties')}`;

function PlaceForm({ place }: { place: PlacePosition }): ReactElement {
  const { tiles } = useSite().brand;
  const own = place.source === 'staff' ? place.centre : undefined;
  return (
    <>
      <BackLink to={PATH}>Back to places</BackLink>
      <Heading title={place.name} intro={stock(place)} />
      <ActionForm intent="save" className="panel grid grid-cols-1 gap-5 max-sm:p-4">
        <p>{`${SOURCES[place.source][1]} Pick the middle of the place, and not a house: visitors see this point.`}</p>
        {place.isWholeState && (
          <p className="notice">
            {`“${place.name}” is too wide for one point. It is better to give each of these properties its district or a pin.`}
          </p>
        )}
        <input type="hidden" name="state" value={place.state} />
        <Editing parts={positionParts(own)}>
          <PinPicker saved={{ ...own, state: place.state }} tiles={tiles} forPlace={place} />
        </Editing>
        <div className="flex gap-3">
          <SubmitButton busyLabel="Saving...">Save position</SubmitButton>
          <Link to={PATH} data-cancel className="button outlined">
            Cancel
          </Link>
        </div>
      </ActionForm>
    </>
  );
}

function PlaceRow({ place }: { place: PlacePosition }): ReactElement {
  return (
    <li>
      <Link
        to={`${PATH}?${new URLSearchParams({ place: place.id })}`}
        className="flex items-center justify-between gap-3 px-4 py-3 sm:px-6"
      >
        <span className="min-w-0">
          <span className="link block">{place.name}</span>
          <span className="text-sm text-muted">{stock(place)}</span>
        </span>
        <span className={`badge shrink-0 ${TONES[place.source] ?? 'bg-mint text-forest'}`}>
          {SOURCES[place.source][0]}
        </span>
      </Link>
    </li>
  );
}

export default function Places({ loaderData: { chosen, list } }: Route.ComponentProps): ReactElement {
  if (!list) return <PlaceForm key={chosen.id} place={chosen} />;
  const { q, places, total, missing } = list;
  return (
    <>
      <Heading title="Places" intro="A property without a pin stands at the centre of its area or town." />
      <div className="grid grid-cols-1 gap-4">
        <Form role="search" className="flex max-w-md gap-2">
          <SearchInput searched={q} label="Town or area" maxLength={MAX_NAME_LENGTH} />
        </Form>
        {missing > 0 && (
          <p className="notice">
            {`${plural(missing, 'place has', 'places have')} no position. Set a place once, and all its properties are on the map.`}
          </p>
        )}
        {places.length > 0 ? (
          <ul className="panel divide-y divide-line p-0">
            {places.map((place) => (
              <PlaceRow key={place.id} place={place} />
            ))}
          </ul>
        ) : (
          <EmptyState
            icon={MapPinned}
            title={q ? 'No place has that name' : 'No places to show'}
            text="A town or area is listed here once a property in it is on the market."
          />
        )}
        <p className="hint">
          Towns are from{' '}
          <a href="https://www.geonames.org" className="link">
            GeoNames
          </a>{' '}
          (CC BY 4.0). The places that it lacks are model-estimated, so correct any that you know better.
        </p>
      </div>
      <Pagination page={list.page} total={total} perPage={POSITIONS_PER_PAGE} />
    </>
  );
}
